// The levels and routes that have been cleared or replaced. They outlast Undo, which ends with the visit.
import type { GameDeclaration } from '../../scripts/manifest.js';
import { keep, recall } from './kept.js';
import type { Setup } from './setup.js';

const MOST = 100;

/** The latest first. */
export function earlierDrawings({ tagName }: GameDeclaration): string[] {
  return new URLSearchParams(recall(`drawings:${tagName}`)).getAll('drawing');
}

export function putDrawingAside({ game, drawing }: Setup): void {
  if (!drawing) return;
  const drawings = [...new Set([drawing, ...earlierDrawings(game)])].slice(0, MOST);
  keep(`drawings:${game.tagName}`, String(new URLSearchParams(drawings.map((text) => ['drawing', text]))));
}
