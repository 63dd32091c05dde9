import { Effects } from './effects.js';
import { Music } from './music.js';

/** What plays an author's own files. */
export const authors = { Effects, Music };
