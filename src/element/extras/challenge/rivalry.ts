import { css, html, nothing } from 'lit';
import { SLOW_SPEED } from '../../../engine/common-settings.js';
import type { ReplayErrorCode } from '../../../engine/replay/error.js';
import { RecordedRival, type Rival } from '../../session/rival.js';
import { iconButton } from '../../ui/button.js';
import { ICONS } from '../../ui/icons.js';
import type { Extra, ExtraNeeds } from '../extra.js';
import { playInSlices } from './slices.js';

const REFUSALS: Partial<Record<ReplayErrorCode, string>> = {
  'other-settings': 'recordingUnfair',
  'too-long': 'recordingTooLong',
  'newer-format': 'recordingNewer',
};

type Needs = Pick<ExtraNeeds, 'host' | 'context' | 'session' | 'next'>;

/** Shows a rival: the score to beat, their score during the run, who won, or why their recording was refused. */
export class Rivalry implements Extra {
  readonly styles = css`
    .to-beat {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 0 0.5em;
      font-size: 1em;
      outline: 3px solid var(--accent);
    }
    .to-beat b {
      font-size: 1.5em;
      font-weight: 900;
    }
    /* With Watch among them, a narrow title's buttons would climb over its picture, so those with an icon drop their words. */
    @container frame (max-width: 520px) or (aspect-ratio < 1) {
      .title:has(.to-beat) > .actions:has(> :nth-child(4)) {
        width: min(24em, 100%);
      }
      .title:has(.to-beat) > .actions:has(> :nth-child(4)) > .first {
        flex: 9 1 6em;
        padding-inline: 0.4em;
      }
      .title:has(.to-beat) > .actions:has(> :nth-child(4)) > .brief {
        min-width: var(--_button);
        padding: 0;
      }
      .title:has(.to-beat) > .actions:has(> :nth-child(4)) > .brief span {
        display: none;
      }
    }
    .rival small {
      flex-basis: 100%;
      font-size: max(11px, 0.75em);
      font-weight: 600;
    }
    .pace {
      padding: 0.15em 0.6em;
    }
    .pace.behind {
      color: var(--on-accent);
      background: var(--accent);
    }
    .outcome {
      margin: 0;
      font-weight: 800;
    }
    .outcome small {
      display: block;
    }
  `;
  readonly #needs: Needs;
  #checking: Rival | undefined;
  #shownPace = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Works a ghost's score out without holding the page up. */
  follow(): void {
    const { host, context, next, session } = this.#needs;
    const { rival } = next;
    if (rival === this.#checking) return;
    this.#checking = rival;
    if (!(rival instanceof RecordedRival)) return;
    const crash = (error: unknown): void =>
      session.guard(() => {
        throw error;
      });
    playInSlices(rival.check, () => rival === next.rival && host.isConnected).then(context.refresh, crash);
  }

  beforeTick(): void {
    if (this.#pace() !== this.#shownPace) this.#needs.host.requestUpdate();
  }

  title(): unknown {
    const { context, next } = this.#needs;
    const { rival, refusals } = next;
    const [refusal] = refusals.values();
    if (refusal)
      return html`<p class="chip warning" part="notice" role="alert">
        ${context.text(REFUSALS[refusal] ?? 'recordingDamaged')}
      </p>`;
    if (!rival || (rival instanceof RecordedRival && !rival.check.finished)) return nothing;
    return html`<div class="chip rival to-beat" part="rival">
      ${context.text('toBeat')} <b>${context.number(rival.score())}</b>${this.#remark(rival)}
    </div>`;
  }

  actions(): unknown {
    const { context, session, next } = this.#needs;
    const replay = !next.replay && session.status.state === 'ready' && next.rival?.replay;
    return replay ? iconButton(context.text('watch'), ICONS.watch, () => session.watch(replay)) : nothing;
  }

  hud(): unknown {
    const { context, session } = this.#needs;
    const { attempt, run } = session.status;
    if (!attempt?.rival) return nothing;
    const pace = (this.#shownPace = this.#pace());
    return html`<div class="chip pace ${run.world.score > pace ? 'behind' : ''}" part="rival">
      ${context.text('rival')} <b>${context.number(pace)}</b>
    </div>`;
  }

  result(): unknown {
    const { context, session } = this.#needs;
    const { attempt, run } = session.status;
    if (!attempt?.rival) return nothing;
    const score = attempt.rival.score();
    const lead = run.world.score - score;
    const words = context.text(lead > 0 ? 'rivalBeaten' : lead ? 'rivalAhead' : 'rivalTied', { score });
    return html`<p class="rival outcome" part="rival">${words}${this.#remark(attempt.rival)}</p>`;
  }

  /** The rival's score at this moment of the run, or their last where that is all that is known. */
  #pace(): number {
    const { attempt } = this.#needs.session.status;
    return attempt?.ghost?.run.world.score ?? attempt?.rival?.score() ?? 0;
  }

  #remark({ replay, setup }: Rival): unknown {
    const { context, next } = this.#needs;
    const slow = setup.settings.speed === SLOW_SPEED && next.tag.settings.speed !== SLOW_SPEED;
    const keys = [...(replay ? [] : ['claimed']), ...(slow ? ['slow'] : [])];
    return keys.map((key) => html`<small>${context.text(key)}</small>`);
  }
}
