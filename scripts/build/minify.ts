import { minify } from 'terser';
import { minifySync } from 'vite';

/** Has V8 compile all of a file's functions as it arrives, off the main thread, and not each at its first call. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Terser rewrites code better, and Oxc then picks names that compress better, as each class reuses the private ones. */
export async function minified(source: string): Promise<string> {
  const { code = '' } = await minify(source, { module: true, ecma: 2020, compress: { passes: 2 } });
  return minifySync('script.js', code, {
    module: true,
    compress: { target: 'es2022' },
    codegen: { removeWhitespace: true, legalComments: 'inline' },
  }).code;
}
