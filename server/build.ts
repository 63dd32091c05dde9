// Writes dist/. The games' rules and the page's script are bundled, so the package needs no other of ours.
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

process.chdir(import.meta.dirname);
// Only a pack starts afresh, since a server may be running from dist/ while a command is built.
const packing = process.argv.includes('--pack');
if (packing) rmSync('dist', { recursive: true, force: true });

const shared = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  outdir: 'dist',
  entryNames: '[name]',
  target: 'es2022',
};
await Promise.all([
  build({
    ...shared,
    entryPoints: ['src/index.ts', 'src/cli.ts', 'src/verifier/worker.ts'],
    platform: 'node',
    format: 'esm',
    packages: 'external',
    splitting: true,
  }),
  build({ ...shared, entryPoints: ['page/page.ts', 'page/page.css'], format: 'iife', minify: true }),
]);

if (packing) {
  copyFileSync('../LICENSE', 'dist/LICENSE');
  execFileSync(process.execPath, ['../node_modules/typescript/bin/tsc', '-p', 'src'], { stdio: 'inherit' });
}
