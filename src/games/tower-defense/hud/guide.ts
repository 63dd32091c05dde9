import { html, type TemplateResult } from 'lit';
import { artIcon, button, type Panel } from '../../../kit/index.js';
import { creatureArt } from '../art/creatures.js';
import { firstLevel } from '../rules/building.js';
import { ENEMY_KINDS, SKILLS } from '../rules/kinds.js';
import type { SiegeContext } from '../context.js';
import { about, figures, phrases } from '../wording.js';
import { SKILL_ICONS } from './bars.js';
import { towerIcon } from './tower-icon.js';

export function guide(context: SiegeContext): Panel {
  const { painter } = context;
  // Entries take the focus, so that keys and a gamepad can scroll through them.
  const entry = (kind: string, picture: unknown, detail = ''): TemplateResult =>
    html`<button class="entry ${kind === context.world.offer[0] ? 'first' : ''}">
      ${picture}<span
        ><b>${context.text(kind)}</b> ${about(context, kind)}<small>${phrases(detail)}</small></span
      >
    </button>`;
  const section = (heading: string, entries: TemplateResult[]): TemplateResult =>
    html`<h3>${context.text(heading)}</h3>
      ${entries}`;
  return {
    heading: 'guide',
    render() {
      const { world } = context;
      const towers = world.offer.map((kind) => {
        const level = firstLevel(world, kind);
        const harm = context.text(world.balance.towers[kind].harm);
        return entry(
          kind,
          towerIcon(painter, kind, 2),
          `${context.text('gold')} ${level.price} · ${harm} · ${figures(context, level)}`,
        );
      });
      const enemies = ENEMY_KINDS.map((kind) => {
        const { health, speed, bounty } = world.balance.enemies[kind];
        return entry(
          kind,
          artIcon(painter, creatureArt(kind)),
          context.text('vitals', { health, speed, bounty }),
        );
      });
      const skills = SKILLS.map((skill) => entry(skill, artIcon(painter, SKILL_ICONS[skill])));
      return html`<div class="guide">
        ${section('towers', towers)}${section('enemies', enemies)}${section('skills', skills)}
        <button class="entry wide">
          ${phrases(context.text('keys'))}<br />${phrases(context.text('buttons'))}
        </button>
      </div>`;
    },
  };
}

export function guideButton(context: SiegeContext): TemplateResult {
  return button(context.text('guide'), () => context.open(guide(context)));
}
