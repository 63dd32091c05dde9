import { artIcon, icon, type Presenter, TimedNotice, times } from 'arcade-elements/kit';
import { html, nothing } from 'lit';
import { varietiesOf } from './art/things.js';
import type { OrchardContext, OrchardNames } from './context.js';
import { Controls } from './controls.js';
import type { Orchard } from './rules/world.js';
import { Scene } from './scene.js';
import { pitchOf, sounds, tune } from './sounds.js';

const HEART = 'M12 21C-4 10 6-1 12 7 18-1 28 10 12 21Z';
const NEWS_SECONDS = 1.8;

function hearts({ world, text }: OrchardContext): unknown {
  const { lives, invincible } = world.settings;
  if (lives === 'unlimited' || invincible) return nothing;
  return html`<div class="hearts" role="img" aria-label=${text('livesLeft', { count: world.lives })}>
    ${times(lives, (index) => html`<span class=${index < world.lives ? 'full' : ''}>${icon(HEART)}</span>`)}
  </div>`;
}

/** Shows what to catch and what to avoid, in the page's own pictures if it has any. */
function legend({ painter, text }: OrchardContext): unknown {
  const icons = (kind: 'good' | 'bad'): unknown =>
    varietiesOf(painter, kind).map((art) => artIcon(painter, art));
  return html`<div class="legend">
    <span class="chip">${text('catch')} ${icons('good')}</span>
    <span class="chip">${text('avoid')} ${icons('bad')}</span>
  </div>`;
}

export function present(context: OrchardContext): Presenter<Orchard, OrchardNames> {
  const { text, play, say, refresh } = context;
  const controls = new Controls(context);
  const news = new TimedNotice<string>(refresh);
  let scene = new Scene(context);

  return {
    reset() {
      scene = new Scene(context);
      controls.reset();
      news.clear();
      context.tune = tune;
    },
    react(happening) {
      const { kind } = happening;
      const { streak, level, lives } = context.world;
      scene.react(happening);
      if (kind !== 'dodge') play(sounds[kind], kind === 'catch' ? pitchOf(streak) : 1);
      if (kind === 'bonus') news.show(text('shower'), NEWS_SECONDS);
      if (kind === 'level') news.show(text('level', { level }), NEWS_SECONDS);
      if (kind !== 'hurt') return;
      if (lives < Infinity) say(text('livesLeft', { count: lives }));
      refresh();
    },
    draw(between, seconds) {
      news.advance(context.painter.clock.realSeconds);
      scene.draw(between, seconds);
    },
    point: (pointer) => controls.point(pointer),
    steer: (held) => controls.steer(held),
    title: () => legend(context),
    hud: () => [hearts(context), news.current && html`<p class="news ribbon">${news.current}</p>`],
  };
}
