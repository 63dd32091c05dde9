// `arcade-elements/loader`, for bundlers, which split the games off by themselves.
import { begin } from './loader.js';

export { load, watch } from './loader.js';
export type * from '../index.js';
export type * from '../leaderboard/element.js';

begin();
