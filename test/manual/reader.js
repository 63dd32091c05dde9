// What a reader of the manual does with a page.

export const LOADER = '<script type="module" src="/arcade/loader.js"></script>';

export async function until(page, condition) {
  for (const deadline = Date.now() + 20_000; !(await page.evaluate(condition)); await page.settle())
    if (Date.now() > deadline) throw new Error(`Never true: ${condition}`);
}

export const reaches = (page, tag, state) =>
  until(page, `document.querySelector('${tag}').state === '${state}'`);

export async function startWithKeys(page, tag) {
  await page.$eval(tag, (game) => game.scrollIntoView());
  await reaches(page, tag, 'ready');
  await page.step(20);
  await page.$eval(tag, (game) => game.focus());
  await page.keyboard.press('Enter');
  await reaches(page, tag, 'playing');
}
