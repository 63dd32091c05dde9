import { html, nothing, type TemplateResult } from 'lit';
import { icon, type Panel, times } from '../../kit/index.js';
import type { DashContext, DashNames } from './context.js';
import { inksOf } from './inks.js';
import { conflict } from './rules/conflict.js';
import { stageCount } from './rules/course.js';
import { STAGE_SETS, type StageSetName } from './rules/settings.js';
import { pickerStyles } from './stage-picker.styles.js';
import { canChooseSet, fewestDeaths, hasReached } from './stage-records.js';

const MARKS = {
  locked: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  deaths: 'M4 5h7l-3 5 3 3-3 6H4zM16 5h4v14h-7l3-6-2-3z',
  flawless: 'M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.4-4.2 6-.7z',
};

/** A stage in its poster's colours, with its fewest deaths. */
function tile(context: DashContext, set: StageSetName, stage: number): TemplateResult {
  const { painter, preferences, world } = context;
  const inks = inksOf(set, stage, preferences.contrast);
  const deaths = fewestDeaths(context, set, stage);
  const open = hasReached(context, set, stage);
  const chosen = stage === world.settings.stage;
  const name = open ? (deaths === undefined ? 'stageOpen' : 'stageRecord') : 'stageLocked';
  const record = deaths ? [icon(MARKS.deaths), deaths] : deaths === 0 ? icon(MARKS.flawless) : nothing;
  const colours = `--tile:${painter.colour(inks.paper, 'label', inks)};--print:${painter.colour(inks.ink, 'ground', inks)}`;
  const choose = (): void => {
    if (!open) return;
    context.choose('stage', stage);
    context.open(undefined);
  };
  return html`<button
    class="stage ${chosen ? 'first' : ''}"
    part="stage"
    .style=${colours}
    aria-label=${context.text(name, { stage, deaths: deaths ?? 0 })}
    aria-current=${chosen}
    aria-disabled=${!open}
    @click=${choose}
  >
    <b>${stage}</b><small>${open ? record : icon(MARKS.locked)}</small>
  </button>`;
}

function setButton(context: DashContext, set: StageSetName): TemplateResult {
  const choose = (): void => {
    context.choose('stage', 1);
    context.choose('stageSet', set);
  };
  return html`<button
    class="button"
    part="button"
    aria-pressed=${set === context.world.settings.stageSet}
    @click=${choose}
  >
    ${context.text(`${set}Set`)}
  </button>`;
}

/** The sets that can be run with the tag's speeds and gravity. */
function playableSets(context: DashContext): StageSetName[] {
  const { settings, difficulty, balance } = context.world;
  if (!canChooseSet(context)) return [];
  return STAGE_SETS.filter((stageSet) => !conflict({ ...settings, stageSet, stage: 1 }, difficulty, balance));
}

export function stagePicker(context: DashContext): Panel<DashNames['text']> {
  const sets = playableSets(context);
  return {
    heading: 'stages',
    styles: pickerStyles,
    render() {
      const { settings, course } = context.world;
      const switches = html`<div class="actions sets">${sets.map((set) => setButton(context, set))}</div>`;
      return html`${sets.length > 1 ? switches : nothing}
        <div class="stages">
          ${times(stageCount(course), (index) => tile(context, settings.stageSet, index + 1))}
        </div>`;
    },
  };
}
