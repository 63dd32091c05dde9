import { type BrowserLauncher, chromeLauncher } from '@web/test-runner';
import puppeteer from 'puppeteer-core';
import { CHROME_FLAGS, findChrome, onPath } from '../browser.js';
import { WebKitLauncher } from './webkit.js';

export async function launcherOf(browser: string): Promise<BrowserLauncher> {
  if (browser === 'webkit') return new WebKitLauncher();
  if (browser !== 'chromium' && browser !== 'firefox')
    throw new Error(`There is no browser "${browser}". Choose from chromium, firefox and webkit.`);
  const launchOptions =
    browser === 'firefox'
      ? ({ browser, executablePath: onPath(['firefox-esr', 'firefox']) } as const)
      : { executablePath: await findChrome(), args: [...CHROME_FLAGS, '--js-flags=--expose-gc'] };
  return chromeLauncher({ puppeteer, launchOptions });
}
