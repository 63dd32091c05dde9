import type { GameOver, GameStart } from '../element/contract/events.js';
import type { Values } from '../engine/settings.js';
import { type BoardClient, Refused } from './client.js';
import type { LeaderboardDetails, RunNames } from './events.js';
import { holdLast } from './last-hold.js';
import type { LinkedGame } from './linked-game.js';
import { Outbox } from './outbox.js';
import type { Offer, Ranked } from './protocol.js';
import type { OpenRun, Records, UnsentRun, WonReward } from './records.js';
import { TAG } from './say.js';
import { Spectator } from './spectator.js';
import type { TextKey } from './strings.js';
import { Tickets } from './tickets.js';

/** A sentence for the player. */
export interface Notice {
  readonly key: TextKey;
  readonly values?: Readonly<Record<string, number>>;
}

/** The element, as a contest sees it. */
export interface Host {
  /** The host's token for the player, and its name for them, or "". */
  player(): string;
  playerName(): string;
  changed(): void;
  raise<Type extends keyof LeaderboardDetails>(type: Type, detail: LeaderboardDetails[Type]): void;
}

const REASONS: Readonly<Record<string, TextKey>> = {
  unreachable: 'unreachable',
  ghost: 'otherCourse',
  practice: 'practice',
  'not-open': 'notOpen',
  closed: 'closed',
  'no-attempts': 'noAttempts',
  'sign-in': 'signIn',
  'bad-player': 'signIn',
  banned: 'banned',
  'ticket-expired': 'expired',
  'other-settings': 'otherRules',
};

const UNREACHABLE = new Refused('unreachable', 'The score server is down or slow.');
const GHOST = new Refused('ghost', 'A race against a ghost is on the ghost’s course.');
const PRACTICE = new Refused('practice', 'The player has chosen to practise.');
const NO_TICKET = new Refused('no-ticket', 'The run began without a ticket.');

/** One player's part in one board: it follows each run from its ticket to its rank. */
export class Contest {
  notices: readonly Notice[] = [];
  /** The name that the server has refused, until another is given. */
  refusedName: string | undefined;
  readonly spectator: Spectator;
  readonly #client: BoardClient;
  readonly #records: Records;
  readonly #game: LinkedGame;
  readonly #host: Host;
  readonly #tickets: Tickets;
  readonly #outbox: Outbox;
  /** Kept here too, since another tab may replace the stored one. */
  #open: OpenRun | undefined;
  /** Whether the game has a ticket's seed, and has yet to begin on it. */
  #starting = false;
  #following = false;
  /** The board's settings as the server last gave them. They are stored only once the visitor plays. */
  #settings: Values | undefined;
  #offers: readonly Offer[] = [];
  #settingsRequest: Promise<void> | undefined;
  #whyUnranked = NO_TICKET;
  #attemptsLeft: number | undefined;

  constructor(client: BoardClient, records: Records, game: LinkedGame, host: Host) {
    this.spectator = new Spectator(client, game, (problem) =>
      problem ? this.#say({ key: problem }) : host.changed(),
    );
    this.#client = client;
    this.#records = records;
    this.#game = game;
    this.#host = host;
    this.#tickets = new Tickets(client, records, () => host.player());
    this.#outbox = new Outbox(client, records, {
      name: () => this.name,
      answered: (run, answer) => this.#answered(run, answer),
      nameRefused: (name) => this.#nameRefused(name),
      failed: () => this.#say({ key: 'unsent' }),
    });
  }

  /** "" while the player has none that the server takes. */
  get name(): string {
    const name = this.#records.name.read() ?? this.#host.playerName();
    return name === this.refusedName ? '' : name;
  }

  get needsName(): boolean {
    return !this.name && (this.refusedName !== undefined || this.#outbox.runs.length > 0);
  }

  get rewards(): readonly WonReward[] {
    return this.#records.rewards.read() ?? [];
  }

  /** The rewards above any that the player has won. */
  get offers(): readonly Offer[] {
    const { rewards } = this;
    return this.#offers.filter(({ minScore }) => !rewards.some(({ score }) => score >= minScore));
  }

  get entry(): string | undefined {
    return this.#records.entry.read();
  }

  /** Follows the game's events until `signal` aborts. */
  connect(signal: AbortSignal): void {
    const game = this.#game;
    this.spectator.connect(signal);
    game.on('game-ready', signal, () => this.recall());
    // A ticket uses an attempt, so a start that the page refuses must fetch none.
    game.on('game-before-start', signal, (event) =>
      holdLast(event, async () => {
        if (!signal.aborted) await this.#fetchTicket(event.detail.practice);
      }),
    );
    game.on('game-start', signal, ({ detail }) => detail.watching || this.#started(detail));
    game.on('game-over', signal, ({ detail }) => this.#ended(detail));
    this.#following = true;
    signal.addEventListener('abort', () => {
      this.#following = false;
      game.replace({});
    });
    this.#outbox.connect(signal);
    this.#settingsRequest = this.#fetchFacts();
    void this.applySettings();
  }

  /** Waits for the board's settings, and gives them to the game even if it is still loading. */
  async applySettings(): Promise<void> {
    await this.#settingsRequest;
    if (this.#following && !this.#game.underWay) this.recall();
  }

  rename(name: string): void {
    this.refusedName = undefined;
    this.#records.name.write(name);
    this.#say({ key: this.#outbox.runs.length ? 'sending' : 'renamed' });
    void this.#outbox.send();
  }

  /** Acts on what is stored. A game offers a saved run only under the seed and settings that it began with. */
  recall(): void {
    const { settings, open } = this.#records;
    const seed = !this.#game.text('ghost') && open.read()?.seed;
    if (!this.#starting)
      this.#game.replace({ ...(this.#settings ?? settings.read()), ...(seed && { seed }) });
    void this.#outbox.send();
  }

  /** The title's best score and a challenge depend on the rules, so those cannot wait for the first ticket. */
  async #fetchFacts(): Promise<void> {
    // The table says when the server is down.
    const facts = await this.#client.facts().catch(() => undefined);
    if (!facts) return;
    this.#settings ??= facts.settings;
    this.#offers = facts.rewards;
    this.#host.changed();
  }

  async #fetchTicket(practice: boolean): Promise<void> {
    const exempt = practice ? PRACTICE : this.#game.text('ghost') ? GHOST : undefined;
    const run = exempt ?? (await this.#tickets.next()) ?? UNREACHABLE;
    if (run instanceof Refused) {
      this.#whyUnranked = run;
      this.#game.restore('seed');
      return;
    }
    this.#whyUnranked = NO_TICKET;
    this.#starting = true;
    this.#settings = run.settings;
    this.#records.settings.write(run.settings);
    this.#game.replace(run.settings);
    this.#game.useSeed(run.seed);
  }

  #started({ game, runId, seed, resumed }: GameStart & RunNames): void {
    const { open } = this.#records;
    this.#starting = false;
    if (resumed) {
      this.#open = this.#openRun(runId);
    } else {
      const issued = this.#tickets.take(seed);
      this.#attemptsLeft = issued?.attemptsLeft;
      this.#open = issued && {
        runId,
        seed: this.#game.hasReplaced('seed') ? seed : '',
        ticket: issued.ticket,
      };
      open.write(this.#open);
    }
    if (this.#open) this.#say({ key: 'rankedRun' }, ...this.#attempts());
    else this.#unranked({ game, runId }, resumed ? NO_TICKET : this.#whyUnranked);
  }

  #ended({ game, runId, replay, score }: GameOver & RunNames): void {
    const { open } = this.#records;
    const run = this.#openRun(runId);
    this.#game.restore('seed');
    if (!run) return;
    this.#open = undefined;
    this.#outbox.add({ game, runId, ticket: run.ticket, replay, score });
    if (open.read()?.runId === runId) open.write(undefined);
    this.#say({ key: this.name ? 'sending' : 'askName' });
  }

  #openRun(runId: string): OpenRun | undefined {
    return [this.#open, this.#records.open.read()].find((run) => run?.runId === runId);
  }

  #answered({ game, runId }: UnsentRun, answer: Ranked | Refused): void {
    if (answer instanceof Refused) {
      // Only the owner can mend a tag whose settings are not the board's.
      console.warn(`<${TAG}> ${answer.message}`);
      this.#unranked({ game, runId }, answer);
      return;
    }
    const { id, score, best, rank, reward, noReward } = answer;
    if (reward) this.#records.rewards.write([{ ...reward, score }]);
    // What has run out is offered no more.
    if (noReward) void this.#fetchFacts();
    this.#records.entry.write(id);
    const notices: Notice[] = [{ key: score < best ? 'belowBest' : 'placed', values: { score, best, rank } }];
    if (noReward) notices.push({ key: noReward.code === 'out-of-codes' ? 'outOfCodes' : 'addressLimit' });
    // A late answer must not hide that the run under way is unranked.
    if (!this.#game.underWay || this.#open || this.spectator.watching)
      this.#say(...notices, ...this.#attempts());
    this.#host.raise('game-ranked', { game, runId, ...answer });
  }

  #nameRefused(name: string): void {
    if (name !== this.name) return;
    this.refusedName = name;
    this.#records.name.write(undefined);
    this.#say({ key: 'badName' });
  }

  #unranked(run: RunNames, { code, message }: Refused): void {
    const reason = REASONS[code] ?? (code === NO_TICKET.code ? undefined : 'unverified');
    this.#say({ key: 'unranked' }, ...(reason ? [{ key: reason }] : []));
    this.#host.raise('game-unranked', { ...run, code, message });
  }

  #attempts(): Notice[] {
    const count = this.#attemptsLeft;
    return count === undefined ? [] : [{ key: 'attemptsLeft', values: { count } }];
  }

  #say(...notices: Notice[]): void {
    this.notices = notices;
    this.#host.changed();
  }
}
