import type { ReactiveElement } from 'lit';
import type { Painter } from '../../browser/painter.js';
import { zoomOf } from '../../browser/zoom.js';
import { type Connection, Controller } from '../contract/controller.js';
import type { Pointer, State } from '../contract/game.js';
import type { SafePresenter } from '../session/guard.js';
import type { Session } from '../session/session.js';
import type { Focus } from './focus.js';
import type { HeldActions } from './held-actions.js';

interface Needs {
  readonly session: Pick<Session, 'status' | 'listen'>;
  readonly canvas: HTMLCanvasElement;
  readonly painter: Pick<Painter, 'view'>;
  readonly presenter: SafePresenter;
  readonly focus: Focus;
  readonly held: HeldActions;
  readonly redraw: () => void;
}

/** Passes mouse, pen and touch input on the field to the game, in field pixels. */
export class Pointers extends Controller {
  readonly #needs: Needs;
  /** The pointers that are down on the field, as last seen. */
  readonly #down = new Map<number, Pointer>();

  constructor(host: ReactiveElement, needs: Needs) {
    super(host);
    this.#needs = needs;
    needs.session.listen(this);
  }

  entered(state: State): void {
    if (state === 'paused') this.#liftAll();
  }

  protected override connect({ surface, signal }: Connection): void {
    const { canvas, held } = this.#needs;
    for (const phase of ['down', 'move', 'up', 'cancel'] as const) {
      canvas.addEventListener(`pointer${phase}`, (event) => this.#point(phase, event), { signal });
    }
    const hold = (event: PointerEvent): void => {
      const button = [...surface.querySelectorAll<HTMLElement>('[data-hold]')].find((button) =>
        event.composedPath().includes(button),
      );
      if (!button?.dataset.hold) return;
      button.setPointerCapture(event.pointerId);
      held.hold(`pointer${event.pointerId}`, button.dataset.hold);
    };
    const release = (event: PointerEvent): void => held.release(`pointer${event.pointerId}`);
    surface.addEventListener('pointerdown', hold, { signal });
    surface.addEventListener('pointerup', release, { signal });
    surface.addEventListener('pointercancel', release, { signal });
    signal.addEventListener('abort', () => this.#liftAll());
  }

  #liftAll(): void {
    for (const pointer of this.#down.values()) this.#tell({ ...pointer, phase: 'cancel' });
    this.#down.clear();
  }

  #point(phase: Pointer['phase'], event: PointerEvent): void {
    const { canvas, painter, session, focus } = this.#needs;
    const { status } = session;
    const id = event.pointerId;
    const ends = phase === 'up' || phase === 'cancel';
    const begins = phase === 'down' && !event.button;
    if (begins && status.underWay && !focus.held) focus.take();
    // A finger may come down during the count-in, to be ready.
    const listening = status.takesCommands || status.count > 0;
    if (ends ? !this.#down.delete(id) : !listening || (phase === 'down' && !begins)) return;
    // An event's offset undoes any transform, but not zoom.
    const { left, top, width } = painter.view;
    const scale = width / (canvas.clientWidth * zoomOf(canvas));
    const [x, y] = [left + event.offsetX * scale, top + event.offsetY * scale];
    const pointer = { phase, x, y, id, touch: event.pointerType === 'touch' };
    if (begins && event.isTrusted) canvas.setPointerCapture(id);
    if (begins || this.#down.has(id)) this.#down.set(id, pointer);
    this.#tell(pointer);
  }

  #tell(pointer: Pointer): void {
    this.#needs.presenter.point(pointer);
    this.#needs.redraw();
  }
}
