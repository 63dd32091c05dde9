import type { ArcadeElement } from '../element/arcade-element.js';
import type { ArcadeEventMap } from '../element/contract/events.js';
import { seedAt } from '../engine/daily.js';
import { attributeName, type Value, type Values } from '../engine/settings.js';
import { fieldOf } from './client.js';

type Playable = HTMLElement & Pick<ArcadeElement, 'state' | 'start'>;

/** The game that a leaderboard is `for`, through its public API. It may be missing, or not yet defined. */
export class LinkedGame {
  /** The document or shadow root in which the id is looked up. */
  #root: Node | undefined;
  readonly #id: string;
  /** The settings that the leaderboard has replaced, each with the value that the page had given it and its own. */
  readonly #replaced = new Map<string, { given: unknown; put: unknown }>();

  constructor(id: string) {
    this.#id = id;
  }

  enter(root: Node): void {
    this.#root = root;
  }

  get element(): Element | null {
    const root = this.#root;
    const isScope = (node: Node): node is Node & NonElementParentNode => 'getElementById' in node;
    return root && isScope(root) ? root.getElementById(this.#id) : null;
  }

  get underWay(): boolean {
    const state = this.playable?.state;
    return state === 'playing' || state === 'paused';
  }

  get playable(): Playable | undefined {
    const { element } = this;
    const isPlayable = (element: Element): element is Playable => 'start' in element && 'state' in element;
    return element && isPlayable(element) ? element : undefined;
  }

  /** Hears the game's events on their way down, so that it can be added late and the page cannot stop them. */
  on<Type extends keyof ArcadeEventMap>(
    type: Type,
    signal: AbortSignal,
    listener: (event: ArcadeEventMap[Type]) => unknown,
  ): void {
    const isOwn = (event: Event): event is ArcadeEventMap[Type] => event.target === this.element;
    this.#root?.addEventListener(type, (event) => isOwn(event) && listener(event), { capture: true, signal });
  }

  /** A setting's text, or "". */
  text(name: string): string {
    const value = fieldOf(this.element, name) ?? this.element?.getAttribute(name);
    return typeof value === 'string' ? value : '';
  }

  /** Whether the leaderboard has put a value of its own in place of the tag's. */
  hasReplaced(name: string): boolean {
    return this.#replaced.has(name);
  }

  /** Gives the game a seed, unless its tag stands for that already: `daily` keeps its date and streak. */
  useSeed(seed: string): void {
    this.restore('seed');
    if (seedAt(this.text('seed'), new Date(), this.text('dailyZone') || undefined) !== seed)
      this.set('seed', seed);
  }

  /** Puts `values` in force, and gives the tag back every other setting that was replaced. */
  replace(values: Values): void {
    for (const name of this.#replaced.keys()) if (!(name in values)) this.restore(name);
    for (const [name, value] of Object.entries(values)) this.set(name, value);
  }

  set(name: string, value: Value): void {
    const game = this.playable;
    // The name comes from a server, which must not reach a property such as `innerHTML`.
    const settings: unknown = game && Reflect.get(game.constructor, 'observedAttributes');
    if (!game || !Array.isArray(settings) || !settings.includes(attributeName(name))) return;
    const { given } = this.#inForce(name) ?? { given: takeGiven(game, name) };
    Reflect.set(game, name, value);
    this.#replaced.set(name, { given, put: fieldOf(game, name) });
  }

  restore(name: string): void {
    const game = this.playable;
    const replaced = this.#inForce(name);
    if (game && replaced) Reflect.set(game, name, game.getAttribute(attributeName(name)) ?? replaced.given);
    this.#replaced.delete(name);
  }

  /** A replacement, unless the page has set the property since. */
  #inForce(name: string): { given: unknown } | undefined {
    const replaced = this.#replaced.get(name);
    return replaced?.put === fieldOf(this.element, name) ? replaced : undefined;
  }
}

/** Unsets a property. Gives what a script had set it to, or null if it had its default or an attribute's value. */
function takeGiven(game: Element, name: string): unknown {
  const value = fieldOf(game, name);
  Reflect.set(game, name, null);
  return value === fieldOf(game, name) || game.hasAttribute(attributeName(name)) ? null : value;
}
