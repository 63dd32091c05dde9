import { onDemand } from '../on-demand.js';
import { reader } from './reader.js';

/** Every run writes a replay, but only a saved game, a rival or the tag's `replay` has one read. */
export const READER = onDemand(reader);
