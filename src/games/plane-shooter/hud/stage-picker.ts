import { css, html, nothing, type TemplateResult } from 'lit';
import { guideStyles, artIcon, type Panel } from '../../../kit/index.js';
import { CRAFT } from '../art/enemies.js';
import type { BattleContext, BattleNames } from '../context.js';
import type { StagePlan } from '../rules/content.js';

const styles = css`
  ${guideStyles}
  .stage {
    cursor: pointer;
  }
  .stage[aria-pressed='true'] {
    border-color: var(--accent);
  }
  .stage:disabled {
    opacity: 0.45;
    cursor: default;
  }
  .stage:disabled canvas {
    filter: brightness(0);
  }
`;

/** Lists the stages, each with its boss and its best score. Those not yet reached show only a shadow. */
export function stagePicker(context: BattleContext, reached: number): Panel<BattleNames['text']> {
  const { painter, text, number } = context;
  const entry = ({ boss }: StagePlan, index: number): TemplateResult => {
    const level = index + 1;
    const chosen = level === context.world.settings.startStage;
    const best = context.bestWith({ startStage: level });
    const choose = (): void => {
      context.choose('startStage', level);
      context.open(undefined);
    };
    return html`<button
      class="entry stage ${chosen ? 'first' : ''}"
      aria-pressed=${chosen}
      ?disabled=${level > reached}
      @click=${choose}
    >
      ${boss && artIcon(painter, CRAFT[boss])}
      <span>
        <b>${text('stageNumber', { level })} · ${text(`stage${level}`)}</b>
        ${best ? `${text('best')} ${number(best)}` : nothing}
      </span>
    </button>`;
  };
  return {
    heading: 'stages',
    styles,
    render: () =>
      html`<div class="guide">
        <div class="wide">${text('practiceHint')}</div>
        ${context.world.balance.stages.map(entry)}
      </div>`,
  };
}
