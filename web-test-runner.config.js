import { esbuildPlugin } from '@web/dev-server-esbuild';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { register } from 'tsx/esm/api';

// The modules below are TypeScript, as is what the tests call in Node.
register();
const { launcherOf } = await import('./scripts/test/launchers.ts');
const { nodeCalls, rawFiles } = await import('./scripts/test/server.ts');

const browsers = (process.env.BROWSERS ?? 'chromium').split(',');

/** @type {import('@web/test-runner').TestRunnerConfig} */
export default {
  files: 'test/**/*.spec.js',
  hostname: '127.0.0.1',
  nodeResolve: true,
  browsers: await Promise.all(browsers.map(launcherOf)),
  // Frames and real input need the tab in front.
  concurrency: 1,
  concurrentBrowsers: 1,
  middleware: [rawFiles],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022' }), sendKeysPlugin(), sendMousePlugin(), nodeCalls],
  // The tests check the games' warnings themselves.
  filterBrowserLogs: ({ type }) => type === 'log',
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 120_000 } },
};
