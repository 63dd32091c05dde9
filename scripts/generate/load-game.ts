import type { Game } from '../../src/element/contract/game.js';

function exportsGame(module: unknown): module is { game: Game } {
  return typeof module === 'object' && !!module && 'game' in module;
}

export async function loadGame(tag: string): Promise<Game> {
  const module: unknown = await import(`../../src/games/${tag}/game.js`);
  if (!exportsGame(module)) throw new Error(`src/games/${tag}/game.ts does not export \`game\`.`);
  return module.game;
}
