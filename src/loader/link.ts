// Fetches and runs the files in dist/arcade. They are modules that import nothing: each exports functions, which are
// handed what they need. With plain imports, the browser would fetch one level at a time, run them all in one long
// task, and never ask again for a file that has once failed. scripts/build/chunks.ts writes them.
import { nextTask } from '../browser/next-task.js';

/** What ends the name of each file. The build sets it. */
declare const FILE_ENDING: string;

/** `ran` holds each chunk's exports, by its number. */
type Chunk = (ran: Record<string, unknown>, link: (...files: string[]) => Promise<unknown>) => unknown;
/** Its chunks by their numbers, so each after those that it imports. Other files may hold the small ones too. */
type File = Readonly<Record<string, Chunk>>;

const ran: Record<string, unknown> = {};
const fetched: Record<string, File> = {};

async function fetchFile(name: string): Promise<File> {
  const from = (query = ''): Promise<{ default: File }> =>
    import(/* @vite-ignore */ `./${name}${FILE_ENDING}${query}`);
  return (fetched[name] ??= (await from().catch(() => from(`?${Date.now()}`))).default);
}

/** Fetches `files` side by side, runs them in order, and gives the last chunk's exports. */
export async function link(...files: string[]): Promise<unknown> {
  let exports;
  for (const file of await Promise.all(files.map(fetchFile))) {
    await nextTask();
    for (const [number, chunk] of Object.entries(file)) exports = ran[number] ??= chunk(ran, link);
  }
  return exports;
}
