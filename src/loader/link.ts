// Fetches and runs the chunks in dist/arcade. They are modules that import nothing: each exports a function, which is
// handed what it needs. With plain imports, the browser would fetch one level at a time, run them all in one long
// task, and never ask again for a file that has once failed. scripts/build/chunks.ts writes them.
import { nextTask } from '../browser/next-task.js';

/** `ran` holds each chunk's exports, by its file. */
type Chunk = (ran: Record<string, unknown>, link: (files: string[]) => Promise<unknown>) => unknown;

const ran: Record<string, unknown> = {};

function fetchChunk(file: string): Promise<{ default: Chunk }> {
  const from = (query = ''): Promise<{ default: Chunk }> => import(/* @vite-ignore */ `./${file}.js${query}`);
  return from().catch(() => from(`?${Date.now()}`));
}

/** Fetches `files` side by side, runs them in order, and gives the last one's exports. */
export async function link(files: string[]): Promise<unknown> {
  const missing = files.filter((file) => !ran[file]);
  const chunks = await Promise.all(missing.map(async (file) => [file, await fetchChunk(file)] as const));
  for (const [file, chunk] of chunks) {
    await nextTask();
    ran[file] ??= chunk.default(ran, link);
  }
  return ran[String(files.at(-1))];
}
