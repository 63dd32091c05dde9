import { zoomOf } from '../../browser/zoom.js';
import type { Cabinet } from '../parts.js';
import type { Pointer } from '../contract/game.js';

/** Passes mouse, pen and touch input on the field to the game, in field pixels. */
export class Pointers {
  readonly #cabinet: Cabinet;
  /** The pointers that are down on the field, as last seen. */
  readonly #down = new Map<number, Pointer>();

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  connect(frame: HTMLElement, signal: AbortSignal): void {
    const { host, canvas, controls, focus, session, animator } = this.#cabinet;
    for (const phase of ['down', 'move', 'up', 'cancel'] as const) {
      canvas.addEventListener(`pointer${phase}`, (event) => this.#point(phase, event), { signal });
    }
    const hold = (event: PointerEvent): void => {
      const button = [...frame.querySelectorAll<HTMLElement>('[data-hold]')].find((held) =>
        event.composedPath().includes(held),
      );
      if (!button?.dataset.hold) return;
      button.setPointerCapture(event.pointerId);
      controls.hold(`pointer${event.pointerId}`, button.dataset.hold);
    };
    const release = (event: PointerEvent): void => controls.release(`pointer${event.pointerId}`);
    // A button that kept the focus after a click would take the next Space from the game.
    const refocus = (event: MouseEvent): void => {
      if (event.detail && focus.button && !focus.button.closest('.menu')) focus.take();
    };
    const ignoreLateClick = (event: Event): void => {
      if (animator.guarding) event.stopPropagation();
    };
    const slotted = (): EventTarget[] => [...host.children];
    // A link, label or summary around the game must not act on a click that plays it.
    const keepClick = (event: Event): void => {
      if (!event.composedPath().some((target) => slotted().includes(target))) event.preventDefault();
    };
    // A finger that rests on the field is playing, and not asking for the browser's menu.
    const keepMenuShut = (event: PointerEvent): void => {
      if (session.state === 'playing' && event.pointerType === 'touch') event.preventDefault();
    };
    frame.addEventListener('pointerdown', hold, { signal });
    frame.addEventListener('pointerup', release, { signal });
    frame.addEventListener('pointercancel', release, { signal });
    frame.addEventListener('click', keepClick, { signal, capture: true });
    frame.addEventListener('click', ignoreLateClick, { signal, capture: true });
    frame.addEventListener('click', refocus, { signal });
    frame.addEventListener('contextmenu', keepMenuShut, { signal });
  }

  /** Lifts every pointer that is down. */
  cancel(): void {
    for (const pointer of this.#down.values()) this.#tell({ ...pointer, phase: 'cancel' });
    this.#down.clear();
  }

  #point(phase: Pointer['phase'], event: PointerEvent): void {
    const { canvas, painter, session, focus } = this.#cabinet;
    const id = event.pointerId;
    const ends = phase === 'up' || phase === 'cancel';
    // A finger may come down during the count-in, to be ready.
    const listening = session.open || session.count > 0;
    if (ends ? !this.#down.delete(id) : !listening || (phase === 'down' && event.button)) return;
    // An event's offset undoes any transform, but not zoom.
    const scale = painter.field.width / (canvas.clientWidth * zoomOf(canvas));
    const [x, y] = [event.offsetX * scale, event.offsetY * scale];
    const pointer = { phase, x, y, id, touch: event.pointerType === 'touch' };
    if (phase === 'down') {
      if (event.isTrusted) canvas.setPointerCapture(id);
      if (!focus.active) focus.take();
    }
    if (phase === 'down' || this.#down.has(id)) this.#down.set(id, pointer);
    this.#tell(pointer);
  }

  #tell(pointer: Pointer): void {
    const cabinet = this.#cabinet;
    cabinet.guard(() => cabinet.presenter.point?.(pointer));
    cabinet.animator.redraw();
  }
}
