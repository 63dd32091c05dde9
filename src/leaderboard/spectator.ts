import type { BoardClient } from './client.js';
import type { LinkedGame } from './linked-game.js';

type Problem = 'cannotWatch' | 'finishFirst';

/** Shows entries' runs in the game. */
export class Spectator {
  /** The id of the entry that the game is showing. */
  watching: string | undefined;
  readonly #client: BoardClient;
  readonly #game: LinkedGame;
  readonly #changed: (problem?: Problem) => void;
  /** The entry that was last asked for, until its replay begins. */
  #wanted: string | undefined;
  /** Whether the game has that entry's replay. */
  #handedOver = false;

  constructor(client: BoardClient, game: LinkedGame, changed: (problem?: Problem) => void) {
    this.#client = client;
    this.#game = game;
    this.#changed = changed;
  }

  connect(signal: AbortSignal): void {
    const game = this.#game;
    game.on('game-start', signal, ({ detail }) =>
      this.#show(detail.watching && this.#handedOver ? this.#wanted : undefined),
    );
    game.on('replay-end', signal, () => {
      this.watching = undefined;
      this.#changed();
    });
    game.on('game-before-start', signal, (event) => {
      if (!this.#handedOver) return;
      // The game could not read the replay, and is about to begin a run that nobody asked for.
      event.preventDefault();
      this.#show(undefined, 'cannotWatch');
    });
  }

  /** It never ends a run of the player's own. */
  async watch(id: string): Promise<void> {
    this.#wanted = id;
    const replay = await this.#client.replay(id).catch(() => undefined);
    const game = this.#game.playable;
    if (this.#wanted !== id) return;
    if (!game || !replay) this.#changed('cannotWatch');
    else if (this.#game.underWay && !this.watching) this.#changed('finishFirst');
    else {
      this.#handedOver = true;
      this.#game.set('replay', replay);
      game.scrollIntoView({ block: 'nearest' });
      game.start();
    }
  }

  /** Takes the replay off the tag, so that the next start is the player's own. */
  #show(id: string | undefined, problem?: Problem): void {
    this.watching = id;
    this.#wanted = undefined;
    this.#handedOver = false;
    this.#game.restore('replay');
    this.#changed(problem);
  }
}
