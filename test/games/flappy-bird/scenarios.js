// The flights that are recorded for each edition. See test/replays/record.js.
import { DIFFICULTIES } from '../../../src/engine/settings.ts';

const erring =
  (errorMs) =>
  ({ createBot }) =>
    createBot({ errorMs });

const flappingEvery = (ticks) => () => (run) => run.world.tick % ticks === 0 && run.send('flap');

export const scenarios = [
  ...DIFFICULTIES.flatMap((difficulty) => [
    { name: `a win on ${difficulty}`, given: { difficulty, targetScore: 70 } },
    { name: `a crash on ${difficulty}`, given: { difficulty, seed: 'crash' }, player: erring(90) },
  ]),
  ...[9, 10, 20, 30, 40].map((targetScore) => ({
    name: `the medal for ${targetScore}`,
    given: { targetScore, seed: `medal ${targetScore}` },
  })),
  { name: 'a fall to the ground', player: flappingEvery(600) },
  { name: 'a flight along the ceiling', player: flappingEvery(7) },
  { name: 'slow mode', given: { speed: 0.7, targetScore: 25 }, player: erring(30) },
  {
    name: 'fast, close pipes',
    given: { pipeSpeed: 400, pipeSpacing: 130, gap: 200, targetScore: 60 },
  },
  {
    name: 'a light bird among slow pipes',
    given: { pipeSpeed: 60, gravity: 500, flapSpeed: 200, gap: 110, hitbox: 0.5, targetScore: 30 },
  },
  {
    name: 'a large bird in wide gaps',
    given: { gap: 280, hitbox: 1.5, pipeSpacing: 400 },
    player: erring(110),
  },
  {
    name: 'an invincible bird',
    given: { invincible: true, gap: 80, gravity: 4000 },
    seconds: 60,
    player: ({ meddling }) => meddling(() => {}),
  },
];

export const watched = ({ bird, pipes }) => [bird.y, ...pipes.flatMap(({ x, y }) => [x, y])];
