import 'arcade-elements';
import 'arcade-elements/leaderboard';
import type { ArcadeElement, ArcadeEvent, GameOver, State } from 'arcade-elements';
import { FlappyBird } from 'arcade-elements/flappy-bird';

/** Compiles only if the two types are the same, so that `any` does not pass. */
declare function same<Actual, Expected>(
  ...proof: (<T>() => T extends Actual ? 1 : 2) extends <T>() => T extends Expected ? 1 : 2 ? [] : [never]
): void;

const bird = document.querySelector('flappy-bird');
same<typeof bird, FlappyBird | null>();

const towers = document.createElement('tower-defense');
same<typeof towers.state, State>();
same<typeof towers.score, number>();
towers.lives = 'unlimited';
towers.map = 'random';
towers.spriteBase = 'castle.png';
towers.gold = null;
towers.strings = { play: 'Go' };
towers.start();
towers satisfies ArcadeElement;

// @ts-expect-error No such difficulty.
towers.difficulty = 'brutal';
// @ts-expect-error Gold is a number.
towers.gold = 'lots';
// @ts-expect-error The score is read-only.
towers.score = 1;
// @ts-expect-error Another game's setting.
towers.gap = 100;
// @ts-expect-error Another game's role.
towers.spriteBird = 'bird.png';
// @ts-expect-error Another game's mode.
towers.mode = 'stages';

new FlappyBird().addEventListener('game-over', (event) => {
  same<typeof event, ArcadeEvent<'game-over'>>();
  same<typeof event.detail.outcome, 'lost' | 'won' | 'quit'>();
  same<typeof event.detail.game, string>();
  event.detail satisfies GameOver;
  // @ts-expect-error Only `score` has a delta.
  event.detail.delta;
});

document.addEventListener('score', ({ detail }) => same<typeof detail.delta, number>());
document.body.addEventListener('game-over', ({ detail }) => same<typeof detail.newBest, boolean>());
window.addEventListener('game-error', ({ detail }) => same<typeof detail.message, string>());
towers.addEventListener('click', (event) => same<typeof event.clientX, number>());

const board = document.createElement('arcade-leaderboard');
board.addEventListener('game-ranked', ({ detail }) => same<typeof detail.rank, number>());
// @ts-expect-error No such period.
board.period = 'year';
