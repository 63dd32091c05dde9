import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';

/** One date for every file, so that the same sources give the same zip. */
const DATE = '2020-01-01T12:00:00';

/** The paths from `folder` to all the files in it, at any depth, in order and with forward slashes. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

/** A zip that unpacks to one folder. */
export function zip(folder: string, files: ReadonlyMap<string, string | Buffer>): Uint8Array {
  const entries = [...files].map(([path, content]) => [`${folder}/${path}`, Buffer.from(content)] as const);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: DATE });
}
