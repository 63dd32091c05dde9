import type { OwnFiles } from './own-files.js';
import type { Preview } from './preview.js';
import type { Setup } from './setup.js';
import type { Manner } from './workspace.js';

/** What the controls read and change. */
export interface Bench {
  readonly setup: Setup;
  readonly preview: Preview;
  readonly files: OwnFiles;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  set(name: string, text: string, manner?: Manner): void;
  replace(setup: Setup): void;
  undo(): void;
  redo(): void;
  openEditor(): void;
  requestUpdate(): void;
}
