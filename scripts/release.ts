// Writes release/, with all that a release page holds. A tag such as v0.2.0, if given, must be the version.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import project from '../package.json' with { type: 'json' };
import server from '../server/package.json' with { type: 'json' };
import { filesUnder, zip } from './files.js';

const { name, version } = project;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function changes(): string {
  const sections = readFileSync('CHANGELOG.md', 'utf8').split(/^## /m);
  const own = sections.find((section) => section.split(/\s/)[0] === version);
  return own?.slice(version.length).trim() ?? refuse(`CHANGELOG.md has no section for ${version}.`);
}

function run(command: string, cwd = '.'): void {
  execSync(command, { cwd, stdio: ['ignore', process.stderr, process.stderr] });
}

function writeZip(part: string, folder: string, paths: readonly string[]): void {
  const title = `${name}-${part}-${version}`;
  const files = new Map(paths.map((path) => [path, readFileSync(`${folder}/${path}`)]));
  writeFileSync(`release/${title}.zip`, zip(title, files));
}

const integrityOf = (path: string): string =>
  `sha384-${createHash('sha384').update(readFileSync(path)).digest('base64')}`;

const [tag = `v${version}`] = process.argv.slice(2);
if (tag !== `v${version}`) refuse(`The tag is ${tag}, but package.json has the version ${version}.`);
if (server.version !== version) refuse(`The server's version is ${server.version}, not ${version}.`);
const notes = changes();

rmSync('release', { recursive: true, force: true });
mkdirSync('release');
// Packing builds dist/, which all the rest is made from.
run('npm pack --pack-destination release');
run('npm pack --pack-destination ../release', 'server');
run('npx vite build');

const served = filesUnder('dist').filter((path) => !/^(modules|types|editors)\/|\.zip$/.test(path));
writeZip('scripts', 'dist', served);
writeZip('site', 'demo/dist', filesUnder('demo/dist'));
copyFileSync(`dist/${name}-wordpress.zip`, `release/${name}-wordpress-${version}.zip`);
copyFileSync('dist/THIRD-PARTY-NOTICES', 'release/THIRD-PARTY-NOTICES');

const tags: string[] = [];
for (const script of served.filter((path) => /^[^/]+\.js$/.test(path))) {
  const versioned = script.replace(/\.js$/, `-${version}.js`);
  copyFileSync(`dist/${script}`, `release/${versioned}`);
  const integrity = integrityOf(`dist/${script}`);
  tags.push(`<script src="${versioned}" integrity="${integrity}" crossorigin="anonymous" defer></script>`);
}

const hashes = readdirSync('release').map((file) => [file, integrityOf(`release/${file}`)] as const);
writeFileSync('release/integrity.json', `${JSON.stringify(Object.fromEntries(hashes), null, 2)}\n`);
writeFileSync('release/NOTES.md', `${notes}\n\n### Script tags\n\n\`\`\`html\n${tags.join('\n')}\n\`\`\`\n`);
console.log(readdirSync('release').join('\n'));
