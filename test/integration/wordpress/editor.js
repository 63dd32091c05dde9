// Drives the block editor as an author does.

export async function openEditor(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => window.wp?.data.select('core/editor').getCurrentPostId());
  await page.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  await page.waitForSelector('.components-guide', { hidden: true });
}

/** The post's own frame where the editor has one, or else the editor's page. */
export async function canvasOf(page) {
  const found = await page.waitForSelector('iframe[name=editor-canvas], .is-root-container');
  return (await found.contentFrame()) ?? page;
}

/** Types a slash and `search` at the end of the post, and picks a block. It gives the canvas. */
export async function insertBlock(page, search, title) {
  const canvas = await canvasOf(page);
  await page.evaluate(() =>
    window.wp.data.dispatch('core/block-editor').insertBlock(window.wp.blocks.createBlock('core/paragraph')),
  );
  await canvas.locator('[data-type="core/paragraph"]').click();
  await page.keyboard.type(`/${search}`);
  await click(page, title, '.components-autocomplete__popover');
  await canvas.waitForSelector('.components-placeholder button');
  return canvas;
}

/** Waits until `condition`, an expression with `game`, holds for the previewed flappy. */
export function previewed(canvas, condition) {
  return canvas.waitForFunction(
    `(game => game && (${condition}))(document.querySelector('.wp-block-arcade-elements-game flappy-bird'))`,
    { polling: 50 },
  );
}

/** Picks one of the theme's colours by its place, and gives it. */
export async function pickColour(page, label, index) {
  await click(page, label, '.block-editor-block-inspector');
  await page.waitForSelector('.components-circular-option-picker__option');
  await page.$$eval('.components-circular-option-picker__option', (all, index) => all[index].click(), index);
  await click(page, label, '.block-editor-block-inspector');
  await page.waitForSelector('.components-circular-option-picker__option', { hidden: true });
  return page.evaluate(
    (index) => window.wp.data.select('core/block-editor').getSettings().colors[index].color,
    index,
  );
}

/** Uploads a file to the media library, for the field with this label. */
export async function upload(page, label, path) {
  await click(page, 'Media Library', `[role=group][aria-label="${label}"]`);
  const picker = await page.waitForSelector('.media-modal input[type=file]');
  await picker.uploadFile(path);
  await page.locator('.media-button-select').click();
}

export async function click(page, text, within = '') {
  const selector = `${within} button::-p-text(${text})`;
  // At the sidebar's top edge, a button would be under its heading.
  await (
    await page.waitForSelector(selector)
  ).evaluate((button) => button.scrollIntoView({ block: 'center' }));
  await page.locator(selector).click();
}

/** The sidebar's control with this label. */
export function control(page, label) {
  return page.waitForSelector(
    `::-p-xpath(//*[@id = //*[contains(@class, "block-editor-block-inspector")]//label[. = "${label}"]/@for])`,
  );
}

export async function toggle(page, label) {
  await (await control(page, label)).focus();
  await page.keyboard.press('Space');
}

export async function retype(page, label, text) {
  const box = await control(page, label);
  await box.focus();
  await box.evaluate((box) => box.select());
  await page.keyboard.press('Backspace');
  await box.type(text);
}

export const openPanel = (page, title) =>
  click(page, title, '.block-editor-block-inspector .components-panel__body-title');

/** Publishes the post, and gives its address. */
export async function publishFromEditor(page) {
  await page.locator('.editor-post-publish-panel__toggle').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  const link = await page.waitForSelector('.post-publish-panel__postpublish-header a');
  return link.evaluate(({ href }) => href);
}
