// A temporary folder in which to install the project as a user would.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import manifest from '../../../package.json' with { type: 'json' };
import { ROOT } from '../../support/pages.js';

/** What `npm run release` last wrote. */
export const RELEASE = join(ROOT, 'release');
export const TARBALL = join(RELEASE, `arcade-elements-${manifest.version}.tgz`);
export const SERVER_TARBALL = join(RELEASE, `arcade-elements-server-${manifest.version}.tgz`);

// What `npm test` and the test runner tell their children is not meant for another project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_OPTIONS|NODE_TEST_|npm_config_local_prefix|GIT_(DIR|INDEX|WORK))/.test(name),
  ),
);

/** Runs a program in `cwd`, and gives what it printed. If it fails, so does this, with all its output. */
export async function run(cwd, program, ...values) {
  try {
    return (await promisify(execFile)(program, values, { cwd, env })).stdout;
  } catch (error) {
    error.message += error.stdout;
    throw error;
  }
}

export function npm(cwd, ...values) {
  return run(cwd, 'npm', ...values, '--prefer-offline', '--no-audit', '--no-fund');
}

/** Runs a command that a package has installed in `cwd`. */
export function tool(cwd, name, ...values) {
  return run(cwd, join(cwd, 'node_modules/.bin', name), ...values);
}

/** Copies a folder without what was installed or built in it. */
export function copySources(from, to) {
  const filter = (path) => path === from || !['.git', 'node_modules', 'dist'].includes(basename(path));
  cpSync(from, to, { recursive: true, filter });
}

/** Makes the folder. `commit` puts the working tree there, as a clone would have it. */
export function makeWorkspace() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-elements-')));
  const project = join(folder, 'project');

  return {
    folder,
    /** Gives the URL of a git repository. */
    async commit() {
      const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
      copySources(ROOT, project);
      await run(project, 'git', 'init');
      await run(project, 'git', 'add', '.');
      await run(project, 'git', ...author, 'commit', '--no-gpg-sign', '--no-verify', '-m', 'Test');
      return `git+file://${project}`;
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
