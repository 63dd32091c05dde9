// Installs the dependencies of each named folder, or of the project, if any is missing. It is plain JavaScript,
// since it runs before they exist.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

for (const folder of process.argv.length > 2 ? process.argv.slice(2) : ['.']) {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(`${folder}/node_modules/${name}/package.json`))) continue;
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: folder,
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
