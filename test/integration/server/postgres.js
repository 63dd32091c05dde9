// A real PostgreSQL of the tests' own, in a temporary folder and on a socket there. Debian's `postgresql` has it.
import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';

export function startPostgres() {
  const programs = existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).sort().at(-1), 'bin') : '';
  const folder = mkdtempSync(join(tmpdir(), 'arcade-postgres-'));
  const options = { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] };
  // It refuses to run as root.
  if (process.getuid() === 0) {
    [options.uid, options.gid] = ['-u', '-g'].map((which) => Number(execFileSync('id', [which, 'postgres'])));
    chownSync(folder, options.uid, options.gid);
  }
  const run = (program, ...values) => execFileSync(join(programs, program), values, options);
  const control = (...values) =>
    run('pg_ctl', '-D', 'data', '-l', 'log', '-o', `-h '' -k ${folder}`, '-w', ...values);
  run('initdb', '-D', 'data', '-U', 'scores', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  control('start');

  let databases = 0;
  return {
    newDatabase() {
      const name = `scores${++databases}`;
      run('createdb', '-h', folder, '-U', 'scores', name);
      return `postgres://scores@/${name}?host=${folder}`;
    },
    /** Stops it as a crash would. */
    crash: () => control('-m', 'immediate', 'stop'),
    restart: () => control('start'),
    remove() {
      this.crash();
      rmSync(folder, { recursive: true });
    },
  };
}
