import { contest, enter } from '../contest.js';
import { atMost, mean, megabytes, ms, spread } from '../figures.js';
import { mixedTags, record } from '../recordings.js';

const games = (count) => mixedTags(count, 'width="300"');

export async function* measure(lab) {
  const scene = record('flappy-bird');
  const pages = { alone: await enter(lab, 'ours', 1), twenty: await enter(lab, 'ours', 1, games(19)) };
  for (const page of Object.values(pages)) {
    await page.call('open', scene);
    await page.call('rest');
  }
  const { alone, twenty } = await contest(pages, scene);
  yield {
    measure: 'Flappy played among twenty games: a frame',
    ours: spread(twenty),
    beside: `alone ${spread(alone)}`,
    ...atMost(mean(twenty), 1.1 * mean(alone), ms),
  };

  const page = await enter(lab, 'ours', 2, `<div style="height:300vh"></div>${games(20)}`);
  await page.call('rest');
  const bytes = await page.call('artBytes');
  await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
  await page.call('rest');
  yield {
    measure: 'Twenty games out of view: art baked',
    ours: megabytes(bytes),
    beside: `scrolled to the last ones ${megabytes(await page.call('artBytes'))}`,
    ...atMost(bytes, 0, megabytes),
  };
  await page.close();
}
