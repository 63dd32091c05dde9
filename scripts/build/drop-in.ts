import { transform } from 'esbuild';
import { minify } from 'terser';
import { build, minifySync } from 'vite';
import { inlineImports } from './inline-imports.js';
import { minifyTemplates } from './minify-templates.js';
import { noteBundledPackages } from './notices.js';
import { withoutChecks } from './without-checks.js';

/** Lit's files carry their own notices. Those of gifuct-js do not. */
const GIFUCT_NOTICE = '/*! gifuct-js: Copyright (c) 2015 Matt Way. SPDX-License-Identifier: MIT */';

/**
 * Bundles an entry, with Lit, into one classic script. It is ASCII, so that a page's encoding cannot harm it,
 * and has no template literals, whose spaces old minifiers strip.
 */
export async function dropInScript(entry: string): Promise<string> {
  const id = '\0drop-in';
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [
      minifyTemplates(),
      withoutChecks(),
      inlineImports(),
      noteBundledPackages(),
      // An entry with no exports, so that the script makes no global for them.
      {
        name: 'drop-in',
        resolveId: (name) => (name === id ? id : null),
        load: (name) => (name === id ? `import ${JSON.stringify(entry)};` : null),
      },
    ],
    build: {
      write: false,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: { input: id, output: { format: 'iife', comments: { legal: true } } },
    },
  });
  if (!('output' in built)) throw new Error(`${entry} did not build into one script.`);
  const [bundle] = built.output;
  const lowered = await transform(bundle.code, {
    // Wraps the helpers that replace template literals too, which would otherwise be globals.
    format: 'iife',
    legalComments: 'eof',
    supported: { 'template-literal': false },
  });
  // Oxc's names compress better than Terser's, but only Terser writes ASCII with no backticks.
  const compressed = await minify(lowered.code, { ecma: 2020, compress: { passes: 2 } });
  const renamed = minifySync('script.js', compressed.code ?? '', {
    compress: false,
    codegen: { legalComments: 'inline' },
  });
  const { code = '' } = await minify(renamed.code, {
    ecma: 2020,
    mangle: false,
    format: { ascii_only: true },
  });
  if (/[^\t\n -~]/.test(code)) throw new Error(`${entry} did not minify to ASCII.`);
  return bundle.moduleIds.some((id) => id.includes('/gifuct-js/')) ? `${code}\n${GIFUCT_NOTICE}\n` : code;
}
