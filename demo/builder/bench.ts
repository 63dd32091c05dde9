import type { DiskPictures } from './disk-pictures.js';
import type { Preview } from './preview.js';
import type { Setup } from './setup.js';

/** What the controls read and change. */
export interface Bench {
  readonly setup: Setup;
  readonly preview: Preview;
  readonly pictures: DiskPictures;
  set(name: string, text: string): void;
}
