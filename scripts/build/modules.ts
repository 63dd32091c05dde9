import { execFileSync } from 'node:child_process';
import { build } from 'vite';
import { minifyTemplates } from './minify-templates.js';
import { noteBundledPackages } from './notices.js';

/** Writes one ES module for each source file that `entries` reach, with Lit left to the user's bundler. */
export async function writeModules(entries: string[]): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [minifyTemplates(), noteBundledPackages()],
    build: {
      outDir: 'dist/modules',
      target: 'es2022',
      minify: false,
      lib: { entry: entries, formats: ['es'] },
      rolldownOptions: {
        external: /^(lit|node:)/,
        output: {
          preserveModules: true,
          preserveModulesRoot: 'src',
          // npm leaves folders named node_modules out of a package.
          entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, 'bundled')}.js`,
        },
      },
    },
  });
}

export function writeTypes(): void {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'src'], { stdio: 'inherit' });
}
