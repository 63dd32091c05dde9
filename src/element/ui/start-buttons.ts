import { html } from 'lit';
import { button, iconButton } from './button.js';
import { ICONS } from './icons.js';
import type { ScreenModel } from './screen-model.js';

/** The ways into a run that the title and the result offer, with the likeliest as the main button. */
export function startButtons({ status, actions, presenter, text, hasReplay }: ScreenModel): unknown {
  const { save, state, gated, attempt } = status;
  const playAnyway = (): void => {
    actions.open(undefined);
    actions.play();
  };
  const askFirst = (): void =>
    actions.open({
      heading: 'reallyNewGame',
      question: true,
      render: () => button(text('newGame'), playAnyway),
    });
  const play = save ? askFirst : actions.play;

  if (gated) return [button(text('oneMoment'), actions.play, ICONS.waiting, true)];
  if (state === 'over' && (attempt || !hasReplay)) {
    const watch = hasReplay ? iconButton(text('watch'), ICONS.watch, actions.watch) : '';
    return [button(text(status.playback ? 'play' : 'playAgain'), play, ICONS.again), watch];
  }
  if (hasReplay) {
    const path = state === 'over' ? ICONS.again : ICONS.play;
    return [button(text('watch'), actions.watch, path), button(text('play'), play)];
  }
  if (!save) return [button(text('play'), play, ICONS.play)];
  const name = presenter.describeSave(save.replay.setup.settings, save.level);
  const label = html`${text('continue')}${name && html` <small>${name}</small>`}`;
  return [button(label, actions.continueSaved, ICONS.play), button(text('newGame'), play)];
}
