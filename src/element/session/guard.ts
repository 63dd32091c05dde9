import type { Presenter } from '../contract/game.js';

/** Runs a game's code. An exception in it stops that game alone. */
export type Guard = <Result>(action: () => Result) => Result | undefined;

/** A presenter that has every method, none of which throws. */
export type SafePresenter = Required<Presenter>;

/** The element calls a game's presenter only through this. */
export function guardPresenter(presenter: Presenter, guard: Guard): SafePresenter {
  return {
    reset: () => guard(() => presenter.reset()),
    react: (happening) => guard(() => presenter.react(happening)),
    draw: (between, seconds) => guard(() => presenter.draw(between, seconds)),
    press: (action, repeated) => guard(() => presenter.press?.(action, repeated)),
    point: (pointer) => guard(() => presenter.point?.(pointer)),
    steer: (held) => guard(() => presenter.steer?.(held)),
    back: () => guard(() => presenter.back?.()) ?? false,
    hud: () => guard(() => presenter.hud?.()),
    title: () => guard(() => presenter.title?.()),
    titleActions: () => guard(() => presenter.titleActions?.()),
    result: () => guard(() => presenter.result?.()),
    actions: () => guard(() => presenter.actions?.()),
    describeSave: (settings, level) => guard(() => presenter.describeSave?.(settings, level)) ?? '',
  };
}
