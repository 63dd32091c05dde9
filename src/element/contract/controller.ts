import type { ReactiveController, ReactiveElement } from 'lit';

/** An element's place in a page, from its first render there until it is removed. */
export interface Connection {
  /** The part named `frame`: the field and everything over it. */
  readonly surface: HTMLElement;
  readonly view: Window & typeof globalThis;
  /** Aborts when the element is removed. */
  readonly signal: AbortSignal;
}

export function surfaceOf(host: Element): HTMLElement | undefined {
  return host.shadowRoot?.querySelector<HTMLElement>('.frame') ?? undefined;
}

/** A part of the element that has listeners, which last while the element is in a page. */
export abstract class Controller implements ReactiveController {
  protected readonly host: ReactiveElement;
  #connection: AbortController | undefined;

  constructor(host: ReactiveElement) {
    this.host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const { host } = this;
    if (this.#connection || !host.isConnected) return;
    const surface = surfaceOf(host);
    const view = host.ownerDocument.defaultView;
    if (!surface || !view) return;
    this.#connection = new AbortController();
    this.connect({ surface, view, signal: this.#connection.signal });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#connection = undefined;
  }

  protected abstract connect(connection: Connection): void;
}
