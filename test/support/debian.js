import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Unpacks packages of a Debian suite into `root`. The machine's own package lists are left alone. */
export function unpack(root, suite, packages) {
  const folder = join(root, 'apt');
  const run = (...values) => execFileSync(values.shift(), values, { cwd: folder, stdio: 'pipe' });
  mkdirSync(join(folder, 'lists/partial'), { recursive: true });
  writeFileSync(
    join(folder, 'sources.list'),
    `deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian ${suite} main`,
  );
  const options = Object.entries({
    'Dir::Etc::SourceList': join(folder, 'sources.list'),
    'Dir::Etc::SourceParts': '-',
    'Dir::State::Lists': join(folder, 'lists'),
    'Dir::State::status': '/dev/null',
    'Dir::Cache': folder,
  }).flatMap((pair) => ['-o', pair.join('=')]);
  run('apt-get', ...options, 'update');
  run('apt-get', ...options, 'download', ...packages);
  for (const name of readdirSync(folder)) if (name.endsWith('.deb')) run('dpkg', '-x', name, root);
}
