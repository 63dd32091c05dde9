import type { ReactiveElement } from 'lit';
import { FileError } from '../../browser/files/error.js';
import { unwrapped, urlOf } from '../../browser/files/link.js';
import { fold } from '../../engine/typed-text.js';
import type { Attributes } from '../settings/attributes.js';

/** Plays the author's `music`. It is streamed, so its length costs no memory and it needs no CORS. */
export class Music {
  /** Whether the game's own tune is to be heard. */
  builtIn = true;
  readonly #host: ReactiveElement;
  readonly #attributes: Attributes;
  #link = '';
  #player: HTMLAudioElement | undefined;

  constructor(host: ReactiveElement, attributes: Attributes) {
    this.#host = host;
    this.#attributes = attributes;
  }

  /** Plays at `volume`, and rests at 0. */
  play(volume: number): void {
    const link = this.#attributes.text('music');
    if (link !== this.#link) this.#open(link);
    const player = this.#player;
    if (!player) return;
    if (!volume) player.pause();
    else {
      player.volume = volume;
      // A browser that wants a press first is asked again at the next one.
      if (player.paused) player.play().catch(() => undefined);
    }
  }

  pause(): void {
    this.#player?.pause();
  }

  rewind(): void {
    if (this.#player) this.#player.currentTime = 0;
  }

  close(): void {
    this.#player?.removeAttribute('src');
    this.#player?.load();
    this.#player = undefined;
    this.#link = '';
  }

  #open(link: string): void {
    this.close();
    this.#link = link;
    this.builtIn = !link;
    if (!link || fold(link) === 'none') return;
    try {
      const src = urlOf(unwrapped(link), this.#host.baseURI);
      const onerror = (): void =>
        this.#refuse('It could not be fetched, or is not audio that this browser plays.');
      this.#player = Object.assign(new Audio(), { loop: true, preload: 'metadata', onerror, src });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#refuse(error.message);
    }
  }

  #refuse(reason: string): void {
    this.#player = undefined;
    this.builtIn = true;
    this.#attributes.refuse('bad-sound', 'music', reason);
    this.#host.requestUpdate();
  }
}
