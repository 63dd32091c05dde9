import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../element/ui/icons.js';
import type { PlayerPanel } from './player-panel.js';
import { type Period, PERIODS } from './protocol.js';
import type { Ranking } from './ranking.js';
import type { Say } from './say.js';
import type { Spectator } from './spectator.js';
import { table } from './table.js';

const TROPHY =
  'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5v1.5A4 4 0 0 0 7.3 11.5M17 6h3.5v1.5a4 4 0 0 1-3.8 4M12 15v5m-4 0h8';

export interface Model {
  readonly say: Say;
  readonly language: { readonly current: string; readonly pending: boolean };
  readonly contrast: boolean;
  readonly period: Period;
  /** Missing without a `src`. */
  readonly ranking: Ranking | undefined;
  /** These two are missing without a game. */
  readonly panel: PlayerPanel | undefined;
  readonly spectator: Spectator | undefined;
  readonly choose: (period: Period) => void;
  readonly retry: () => void;
}

function rows({ say, ranking, spectator, retry }: Model): TemplateResult {
  if (ranking?.rows?.top.length) return table(ranking.rows, say, spectator);
  if (ranking && ranking.state !== 'failed')
    return html`<p part="message">${icon(TROPHY)}${say(ranking.rows ? 'empty' : 'loadingScores')}</p>`;
  return html`<p part="message">
    ${say('unavailable')}<button part="button" class="button" @click=${retry}>${say('retry')}</button>
  </p>`;
}

/** All that the leaderboard shows. */
export function view(model: Model): TemplateResult {
  const { say, language, ranking, panel } = model;
  const classes = ['frame', model.contrast && 'contrast', language.pending && 'pending'];
  const total = ranking?.rows?.total;
  const periodButton = (period: Period): TemplateResult =>
    html`<button part="period" aria-pressed=${period === model.period} @click=${() => model.choose(period)}>
      ${say(period)}
    </button>`;
  return html`<div
    part="frame"
    class=${classes.filter(Boolean).join(' ')}
    lang=${language.current === 'zh' ? 'zh-Hans' : language.current}
  >
    <h2 part="heading" id="heading">${icon(TROPHY)}${say('name')}</h2>
    ${panel ? html`<div>${panel.render()}</div>` : nothing}
    <div part="periods" class="periods" role="group" aria-label=${say('period')}>
      ${PERIODS.map(periodButton)}
    </div>
    <div class="rows" aria-busy=${ranking?.state === 'loading'}>${rows(model)}</div>
    <div part="footer" class="footer">
      <span>${total ? say('players', { count: total }) : nothing}</span>${panel?.renameButton()}
    </div>
  </div>`;
}
