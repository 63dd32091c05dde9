import { compare } from '../contest.js';
import { atMost, mean, ms, spread, times } from '../figures.js';
import { GAMES, record } from '../recordings.js';

const RIVAL = 'flappybird-ts';
/** `goal` is in empty frames. The manual leaves out a setup with no `figure`. */
const SETUPS = [
  { ratio: 1, goal: 2, title: 'ratio 1' },
  { ratio: 2, goal: 2, title: 'ratio 2', figure: 'A frame, with no graphics card' },
  { ratio: 1, goal: 1.5, title: 'accelerated', figure: 'A frame, accelerated', accelerated: true },
];

export async function* measure(lab) {
  for (const { ratio, goal, title, figure, accelerated } of SETUPS) {
    const place = accelerated ? await lab.accelerated() : lab;
    for (const [tag, { name: game }] of Object.entries(GAMES)) {
      const rival = tag === 'flappy-bird' && ratio === 1 && RIVAL;
      const { frames, sizes } = await compare(place, record(tag), ratio, rival);
      const against = (other, limit) => {
        const share = mean(frames.ours) / mean(frames[other]);
        return {
          measure: `${game}, ${title}: a frame over ${other}'s`,
          ours: times(share),
          beside: `${other} ${spread(frames[other])}`,
          ...atMost(share, limit, times),
        };
      };
      yield {
        ...(figure ? { figure, game } : { measure: `${game}, ${title}: a frame` }),
        ours: ms(mean(frames.ours)),
        more: `${sizes.ours.width}×${sizes.ours.height}, ${spread(frames.ours)}`,
        beside: `Phaser ${ms(mean(frames.phaser))}`,
      };
      yield against('empty', goal);
      yield against('phaser', 1);
      if (rival) yield against(rival, 0.5);
    }
  }
}
