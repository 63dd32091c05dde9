import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import type { BrowserLauncher } from '@web/test-runner';

/** WebDriver's characters for the keys that have none of their own. */
const KEYS: Readonly<Record<string, string>> = {
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};
/** With its toolbar, this leaves about the 800 by 600 that the runner gives other browsers. */
const WINDOW = { width: 800, height: 640 };
const START_TRIES = 300;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  return typeof address === 'object' && address ? address.port : 0;
}

/** Drives WebKitGTK through WebKitWebDriver, on a virtual display. */
export class WebKitLauncher implements BrowserLauncher {
  readonly name = 'WebKit';
  /** `sendKeys` and `sendMouse` accept a launcher of this type, and call its `getPage`. */
  readonly type = 'puppeteer';
  #driver: ChildProcess | undefined;
  #address = '';
  #activeSession: string | undefined;

  async initialize(): Promise<void> {
    const port = await freePort();
    const display = ['--auto-servernum', '--server-args=-screen 0 1400x1000x24'];
    this.#driver = spawn('xvfb-run', [...display, 'WebKitWebDriver', `--port=${port}`], {
      // With no GPU, the compositor runs on Mesa's software renderer, which crashes.
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_DISABLE_DMABUF_RENDERER: '1' },
      detached: true,
      stdio: 'ignore',
    });
    this.#address = `http://127.0.0.1:${port}`;
    for (let tries = 0; tries < START_TRIES; tries++) {
      if (await fetch(`${this.#address}/status`).catch(() => undefined)) break;
      await wait(100);
    }
    const answer = await this.#post('/session', { capabilities: {} });
    this.#address += `/session/${/"sessionId":"([^"]+)"/.exec(answer)?.[1] ?? ''}`;
    await this.#post('/window/rect', WINDOW);
  }

  async stop(): Promise<void> {
    await fetch(this.#address, { method: 'DELETE' }).catch(() => undefined);
    if (this.#driver?.pid) process.kill(-this.#driver.pid);
  }

  async startSession(id: string, url: string): Promise<void> {
    this.#activeSession = id;
    await this.#post('/url', { url });
  }

  readonly startDebugSession = this.startSession;

  async stopSession(): Promise<object> {
    this.#activeSession = undefined;
    await this.#post('/url', { url: 'about:blank' });
    return {};
  }

  isActive(id: string): boolean {
    return id === this.#activeSession;
  }

  getBrowserUrl(): undefined {
    return undefined;
  }

  getPage(): object {
    const act = (type: string, actions: object[]): Promise<string> =>
      this.#post('/actions', { actions: [{ type, id: type, actions }] });
    const keys = (key: string, ...types: string[]): object[] =>
      types.map((type) => ({ type, value: KEYS[key] ?? key }));
    const move = (x: number, y: number): object => ({ type: 'pointerMove', x, y });
    const [down, up] = [
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ] as const;
    return {
      keyboard: {
        down: (key: string) => act('key', keys(key, 'keyDown')),
        up: (key: string) => act('key', keys(key, 'keyUp')),
        press: (key: string) => act('key', keys(key, 'keyDown', 'keyUp')),
        type: (text: string) =>
          act(
            'key',
            text.split('').flatMap((key) => keys(key, 'keyDown', 'keyUp')),
          ),
      },
      mouse: {
        move: (x: number, y: number) => act('pointer', [move(x, y)]),
        click: (x: number, y: number) => act('pointer', [move(x, y), down, up]),
        down: () => act('pointer', [down]),
        up: () => act('pointer', [up]),
      },
    };
  }

  async #post(path: string, body: object): Promise<string> {
    const response = await fetch(this.#address + path, { method: 'POST', body: JSON.stringify(body) });
    const answer = await response.text();
    if (!response.ok) throw new Error(`WebKitWebDriver refused ${path}: ${answer}`);
    return answer;
  }
}
