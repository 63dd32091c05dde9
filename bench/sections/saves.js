import { enter } from '../contest.js';
import { atMost, LONG_TASK, ms, SLOWED } from '../figures.js';
import { LOADER, script } from '../lab.js';
import { recordEndless, SEED } from '../recordings.js';
import { timeTasks } from '../trace.js';

const tag = 'tower-defense';

export async function* measure(lab) {
  for (const minutes of [3, 30]) {
    const scene = recordEndless(tag, minutes);
    const page = await enter(lab, 'ours', 2);
    await page.call('open', scene);
    await page.call('skipTo', scene.ticks);
    await page.call('pause');
    const game = `<${tag} seed="${SEED}" invincible mode="endless"></${tag}>`;
    await page.show(script(await lab.bundle('arrival')) + LOADER + game);
    await page.waitForFunction((tag) => window.shows(document.querySelector(tag), 'ready'), {}, tag);
    const button = await page.$(`${tag} >>> button.first:has(small)`);
    await page.emulateCPUThrottling(SLOWED);
    const { total, longest } = await timeTasks(page, () =>
      button.evaluate((button) => {
        const { host } = button.getRootNode();
        return window.timeUntil(
          () => button.click(),
          () => window.shows(host, 'playing'),
          window.AFTERMATH,
        );
      }),
    );
    await page.close();
    yield {
      measure: `Tower defence: longest task in Continue after ${minutes} minutes, on a slow CPU`,
      ours: ms(longest),
      more: `${ms(total)} in all`,
      ...atMost(longest, LONG_TASK, ms),
    };
  }
}
