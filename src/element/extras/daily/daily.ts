import { css, html, nothing } from 'lit';
import type { Item } from '../../../browser/storage.js';
import { dayIn, isDaily } from '../../../engine/daily.js';
import type { Setup } from '../../../engine/rules.js';
import type { Additions } from '../../contract/additions.js';
import type { GameOver } from '../../contract/events.js';
import type { Attempt } from '../../session/attempt.js';
import { icon } from '../../ui/icons.js';
import type { Extra, ExtraNeeds } from '../extra.js';
import { countdown, dateIn, dayNumber, nextMidnight } from './calendar.js';
import { BESTS, STREAKS, streakOn } from './days.js';

const FLAME = 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5l2 3c2-3 2-7 2-10z';

type Needs = Pick<
  ExtraNeeds,
  'host' | 'context' | 'session' | 'next' | 'attributes' | 'records' | 'surroundings' | 'language'
>;

/** Under `seed="daily"`: the date, the day's best, the streak, and the time until the next game. */
export class Daily implements Extra {
  readonly styles = css`
    .daily {
      font-weight: 800;
      color: var(--on-accent);
      background: var(--accent);
      order: -1;
    }
    .streak {
      display: inline-flex;
      align-items: center;
      gap: 0.2em;
    }
    .streak .icon {
      width: 1.1em;
      height: 1.1em;
    }
    .days {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0 1em;
      margin: 0;
      font-size: max(12px, 0.82em);
    }
  `;
  readonly #needs: Needs;
  /** The attempt that was looked at last, and whether it counts for its day. */
  #attempt: Attempt | undefined;
  #counts = false;
  /** The day that the title last showed, and when it ends in which zone. */
  #day = { date: '', zone: '', ends: 0 };
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get best(): Additions['best'] {
    const setup = this.#shown;
    return setup && { key: 'dayBest', score: this.#bestOf(setup) };
  }

  /** The setup on show, if it is a day's game. */
  get #shown(): Setup | undefined {
    const { session, next } = this.#needs;
    const { run, attempt } = session.status;
    return isDaily((attempt?.tag ?? next.tag).seed) && dayNumber(run.setup.seed) ? run.setup : undefined;
  }

  get #today(): string {
    return dayIn(this.#needs.attributes.text('dailyZone'), new Date());
  }

  /** Keeps the day's best as the score changes, so that it is kept even if the page just closes. */
  changed(): void {
    const { session, records } = this.#needs;
    const { attempt, underWay } = session.status;
    const setup = attempt && underWay && this.#shown;
    if (!setup) return;
    const day = dayNumber(setup.seed);
    if (attempt !== this.#attempt) {
      this.#attempt = attempt;
      // A challenge from another day counts for nothing, and a game that is continued counts for its own.
      this.#counts = setup.seed === this.#today || (!!attempt.catchUp && !attempt.rival);
      if (this.#counts && !attempt.catchUp) records.item('streaks', attempt.tag, STREAKS).write([[day, day]]);
    }
    const { score } = attempt.run.world;
    if (this.#counts && score > this.#bestOf(setup)) this.#bests(setup).write([[day, score]]);
  }

  ended({ score }: GameOver): Partial<GameOver> | undefined {
    this.changed();
    const setup = this.#shown;
    return (
      setup && {
        daily: { date: setup.seed, best: Math.max(score, this.#bestOf(setup)), streak: this.#streak() },
      }
    );
  }

  /** Offers the new day, and wakes once when what is on show goes out of date. */
  follow(): void {
    const { host, session, attributes, surroundings, language } = this.#needs;
    clearTimeout(this.#timer);
    if (!host.isConnected || !surroundings.visible || !isDaily(attributes.text('seed'))) return;
    const [date, zone] = [this.#today, attributes.text('dailyZone')];
    if (date !== this.#day.date || zone !== this.#day.zone) {
      this.#day = { date, zone, ends: nextMidnight(zone, Date.now()) };
      session.refresh();
      host.requestUpdate();
    }
    const { state, underWay } = session.status;
    const wait = this.#day.ends - Date.now();
    const lasts = state === 'over' ? countdown(language.current, wait).lasts : wait;
    if (!underWay) this.#timer = setTimeout(() => host.requestUpdate(), lasts);
  }

  title(): unknown {
    const { context, language } = this.#needs;
    const setup = this.#shown;
    if (!setup) return nothing;
    const date = dateIn(language.current, setup.seed);
    return html`<div class="chip daily" part="daily">${context.text('daily', { date })}</div>
      ${this.#streakMark('chip')}`;
  }

  result(): unknown {
    const { context, next, language } = this.#needs;
    const setup = this.#shown;
    const wait = this.#day.ends - Date.now();
    if (!setup || wait <= 0) return nothing;
    const current = setup.seed === this.#day.date;
    const words = current
      ? context.text('nextDaily', { when: countdown(language.current, wait).words })
      : next.challenge
        ? context.text('daily', { date: dateIn(language.current, setup.seed) })
        : context.text('newDaily');
    return html`<p class="days">${this.#streakMark('')}<span part="next-daily">${words}</span></p>`;
  }

  #streakMark(look: string): unknown {
    const count = this.#streak();
    const words = this.#needs.context.text('streak', { count });
    return count ? html`<span class="streak ${look}" part="streak">${icon(FLAME)}${words}</span>` : nothing;
  }

  #streak(): number {
    const { session, next, records } = this.#needs;
    const tag = session.status.attempt?.tag ?? next.tag;
    return streakOn(dayNumber(this.#today), records.item('streaks', tag, STREAKS).read());
  }

  #bests(setup: Setup): Item<readonly (readonly [number, number])[]> {
    return this.#needs.records.item('days', setup, BESTS);
  }

  #bestOf(setup: Setup): number {
    return new Map(this.#bests(setup).read()).get(dayNumber(setup.seed)) ?? 0;
  }
}
