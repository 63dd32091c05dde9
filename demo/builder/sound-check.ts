import { loadClip } from '../../src/browser/files/clip.js';
import { FileError } from '../../src/browser/files/error.js';

function checkMusic(src: string): Promise<string | undefined> {
  return new Promise((resolve) =>
    Object.assign(new Audio(), {
      onloadedmetadata: () => resolve(undefined),
      onerror: () => resolve('It is damaged, or is not audio that this browser plays.'),
      src,
    }),
  );
}

/** Why the game would refuse a sound. The game itself says so only once a run has begun. */
export async function soundProblem(attribute: string, address: string): Promise<string | undefined> {
  if (attribute === 'music') return checkMusic(address);
  try {
    await loadClip(address, document.baseURI, new AbortController().signal);
    return undefined;
  } catch (error) {
    if (error instanceof FileError) return error.message;
    throw error;
  }
}
