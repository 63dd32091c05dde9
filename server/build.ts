// Writes dist/. The games' rules and the page's script are bundled, so the package needs no other of ours.
import { copyFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

process.chdir(import.meta.dirname);
rmSync('dist', { recursive: true, force: true });

const shared = { bundle: true, outdir: 'dist', entryNames: '[name]', target: 'es2022' };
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
copyFileSync('../LICENSE', 'dist/LICENSE');
