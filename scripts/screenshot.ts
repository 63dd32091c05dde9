import type { ImageFormat, Page, ScreenshotClip } from 'puppeteer-core';

/**
 * A picture of an area of the viewport, in Base64. To reach beyond the viewport, as Puppeteer does by default,
 * Chromium shrinks the window for a moment, and a game that finds itself out of view pauses.
 */
export function screenshot(page: Page, clip: ScreenshotClip, type: ImageFormat = 'png'): Promise<string> {
  // eslint-disable-next-line no-restricted-properties
  return page.screenshot({ clip, type, encoding: 'base64', captureBeyondViewport: false });
}
