// What the title and result screens show of the player's choice of stage.

import { html, nothing } from 'lit';
import { iconButton, ICONS } from '../../kit/index.js';
import type { DashContext } from './context.js';
import { stageCount } from './rules/course.js';
import type { Dash } from './rules/world.js';
import { canChooseSet } from './stage-records.js';

/** Opens the picker, unless the tag leaves nothing to choose. */
export function pickerButton(context: DashContext): unknown {
  const { world, watching, state } = context;
  const { mode, stageSet } = world.settings;
  if (watching || state === 'paused' || mode === 'endless' || context.isFixed('stage')) return nothing;
  if (stageCount(world.course) < 2) return nothing;
  const label = state === 'ready' && stageSet === 'second' && canChooseSet(context) ? 'secondSet' : 'stages';
  const open = (): void => {
    context.showTitle();
    context.open(import('./stage-picker.js').then(({ stagePicker }) => stagePicker(context)));
  };
  return iconButton(context.text(label), ICONS.picker, open);
}

/** Marks a run that the player has begun at a later stage. It has a best score of its own. */
export function practiceMark(context: DashContext): unknown {
  const { stage } = context.world.settings;
  if (stage === 1 || context.isFixed('stage') || context.watching) return nothing;
  return html`<div class="chip practice" part="practice">${context.text('practice', { stage })}</div>`;
}

/** Names the stage that Continue opens. Only the second set needs saying. */
export function savedStage(context: DashContext, settings: Dash['settings'], stage: number): string {
  const name = context.text('stageOpen', { stage });
  const second = settings.stageSet === 'second' && !settings.levels && settings.mode === 'stages';
  return second ? `${context.text('secondSet')} · ${name}` : name;
}
