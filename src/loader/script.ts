// The entry point of dist/arcade/loader.js.
import { begin, type load } from './loader.js';

export { load, watch } from './loader.js';

function isLoader(module: unknown): module is { load: typeof load } {
  return !!module;
}

// A new release may have replaced the files, and only the server's loader knows their names.
begin(async (target) => {
  const fresh: unknown = await import(/* @vite-ignore */ `${import.meta.url}?${Date.now()}`);
  if (isLoader(fresh)) await fresh.load(target);
});
