// Ties a leaderboard to a game block of the post, so that the author never types an id.
import { games } from './catalogue.js';
import { GAME_BLOCK, type GameAttributes } from './game-block.js';
import type { Form } from './settings.js';
import { __, type Block, components, createElement, data, type Rendered } from './wordpress.js';

type GameBlock = Block<GameAttributes>;

function flatten(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...flatten(block.innerBlocks)]);
}

/** The post's game blocks, and the one nearest above `clientId`, or else the first. */
export function useGameBlocks(clientId: string): { all: GameBlock[]; nearest: GameBlock | undefined } {
  const blocks = flatten(data.useSelect((select) => select('core/block-editor').getBlocks(), []));
  const isGame = (block: Block): block is GameBlock =>
    block.name === GAME_BLOCK && 'game' in block.attributes;
  const all = blocks.filter(isGame);
  const above = blocks.slice(
    0,
    blocks.findIndex((block) => block.clientId === clientId),
  );
  return { all, nearest: above.filter(isGame).at(-1) ?? all[0] };
}

/** A game's id, which it is given if it has none. Several posts may share a page, so that id is random. */
export function idOf({ clientId, attributes: { settings } }: GameBlock): string {
  if (typeof settings.id === 'string') return settings.id;
  const id = `game-${clientId.slice(0, 8)}`;
  data.dispatch('core/block-editor').updateBlockAttributes(clientId, { settings: { ...settings, id } });
  return id;
}

export function gameChooser({ settings, change }: Form, blocks: GameBlock[]): Rendered {
  const linked = blocks.find(({ attributes }) => settings.for && attributes.settings.id === settings.for);
  const choices = blocks.map(({ clientId, attributes }, index) => ({
    value: clientId,
    label: `${index + 1}. ${games.find(({ tag }) => tag === attributes.game)?.title ?? ''}`,
  }));
  const elsewhere = settings.for && !linked ? [{ value: settings.for, label: `#${settings.for}` }] : [];
  return createElement(components.SelectControl, {
    label: __('Game', 'arcade-elements'),
    help: elsewhere.length
      ? __('No game block in this post has that id.', 'arcade-elements')
      : __('The game whose runs are ranked. The board sets its rules.', 'arcade-elements'),
    value: linked?.clientId ?? settings.for ?? '',
    options: [{ value: '', label: __('None: only the table', 'arcade-elements') }, ...choices, ...elsewhere],
    onChange(value: string) {
      const block = blocks.find(({ clientId }) => clientId === value);
      change({ for: block ? idOf(block) : value });
    },
  });
}
