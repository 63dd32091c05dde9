import { html, nothing, type TemplateResult } from 'lit';
import { button } from './button.js';
import type { Cabinet } from '../parts.js';
import type { Panel, Preferences } from '../contract/game.js';
import { icon, ICONS } from './icons.js';

// The title, pause and result screens, and the panels that open from them.

function optionsPanel(cabinet: Cabinet): Panel {
  const option = (name: keyof Preferences, label: string = name): TemplateResult =>
    html`<button
      class="option"
      role="switch"
      aria-checked=${cabinet.preferences[name]}
      @click=${() => cabinet.togglePreference(name)}
    >
      ${cabinet.text(label)}
    </button>`;
  const render = (): TemplateResult =>
    html`${option('slow', cabinet.session.underWay ? 'slowLater' : 'slow')}${option('contrast')}${cabinet.game.cues ? option('cues') : nothing}`;
  return { heading: 'options', render };
}

function optionsButton(cabinet: Cabinet): TemplateResult {
  const label = cabinet.text('options');
  return html`<button
    class="button round"
    part="button"
    aria-label=${label}
    title=${label}
    @click=${() => cabinet.open(optionsPanel(cabinet))}
  >
    ${icon(ICONS.options)}
  </button>`;
}

function moreButtons(cabinet: Cabinet): unknown {
  return [cabinet.guard(() => cabinet.presenter.actions?.()), optionsButton(cabinet)];
}

/** A click beside a screen's content does what its main button does. */
function onBackdrop(action: () => void): (event: Event) => void {
  return (event) => {
    if (event.target === event.currentTarget) action();
  };
}

function fact(label: string, value: number | undefined): TemplateResult {
  return html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;
}

function startButtons(cabinet: Cabinet, label: string, path: string): TemplateResult {
  const { session, planner, text } = cabinet;
  const start = (own?: boolean) => (): void => cabinet.guard(() => session.start(own));
  const save = session.state === 'ready' && !planner.replay && session.savedRun?.read();
  if (save) {
    const restore = (): void => session.restore(save.runId, save.replay);
    return html`${button(text('continue'), restore, path)}${button(text('newGame'), start())}`;
  }
  if (planner.replay)
    return html`${button(text('watch'), start(), path)}${button(text('play'), start(true))}`;
  return button(text(label), start(), path);
}

function titleScreen(cabinet: Cabinet): TemplateResult {
  const { session, text, presenter, focus } = cabinet;
  const { best } = session;
  return html`<div
    class="screen title menu"
    part="screen title-screen"
    @click=${onBackdrop(() => focus.first?.click())}
  >
    <div class="masthead">
      <slot name="title"><div class="logo" part="logo">${text('name')}</div></slot>
      ${best ? html`<div class="chip" part="best">${text('best')} ${best}</div>` : nothing}
    </div>
    ${cabinet.guard(() => presenter.title?.())}
    <div class="actions">${startButtons(cabinet, 'play', ICONS.play)}${optionsButton(cabinet)}</div>
    <p class="hint" part="hint">
      <span class="for-keys">${text('controls')}</span><span class="for-touch">${text('touchControls')}</span>
    </p>
  </div>`;
}

function pauseScreen(cabinet: Cabinet): TemplateResult {
  const { session, text, game } = cabinet;
  const resume = (): void => session.resume();
  const stop = (): void => session.stop();
  // A game that is long enough to save is too long to lose to one stray tap.
  const ask = (): void => cabinet.open({ heading: 'reallyQuit', render: () => button(text('quit'), stop) });
  const quit = game.saves && session.attempt ? ask : stop;
  return html`<div
    class="screen paused ${session.open ? 'aside' : 'veil'} menu"
    part="screen pause-screen"
    @click=${onBackdrop(resume)}
  >
    <div class="card" part="card">
      <div class="heading" part="heading">${text('paused')}</div>
      <div class="actions">
        ${button(text('resume'), resume, ICONS.play)}${button(text('quit'), quit)}${moreButtons(cabinet)}
      </div>
    </div>
  </div>`;
}

function resultScreen(cabinet: Cabinet): TemplateResult {
  const { session, text, presenter, game, world, focus, watching } = cabinet;
  const details = (): TemplateResult => {
    const stats = game.rules.stats(world);
    return html`<div class="tally">
        <div class="total" part="score" aria-label=${text('score')} role="group">${world.score}</div>
        ${presenter.result?.()}
      </div>
      ${session.newBest ? html`<div class="ribbon" part="new-best">${text('newBest')}</div>` : nothing}
      <dl class="facts" part="stats">
        ${watching ? nothing : fact(text('best'), session.attempt?.best)}${game.shownStats.map((key) => fact(text(key), stats[key]))}
      </dl>
      ${watching ? nothing : html`<slot name="game-over"></slot>`}`;
  };
  return html`<div
    class="screen over veil menu"
    part="screen result-screen"
    @click=${onBackdrop(() => focus.first?.click())}
  >
    <div class="card" part="card">
      <div class="heading" part="heading">${cabinet.verdict}</div>
      ${session.crashed ? nothing : cabinet.guard(details)}
      <div class="actions">${startButtons(cabinet, 'playAgain', ICONS.again)}${moreButtons(cabinet)}</div>
    </div>
  </div>`;
}

function panelScreen(cabinet: Cabinet, panel: Panel): TemplateResult {
  const close = (): void => cabinet.open(undefined);
  return html`<div class="screen panel veil menu" part="screen" @click=${onBackdrop(close)}>
    <div class="card" part="card">
      <div class="heading" part="heading">${cabinet.text(panel.heading)}</div>
      ${cabinet.guard(() => panel.render())}
      <div class="actions">
        <button class="button first" part="button" @click=${close}>${cabinet.text('back')}</button>
      </div>
    </div>
  </div>`;
}

function loadingScreen(cabinet: Cabinet): TemplateResult {
  const { percent } = cabinet.sprites;
  const bar = html`${percent}% <progress part="progress" max="100" value=${percent ?? 0}></progress>`;
  return html`<div class="screen" part="screen">
    <label class="card" part="card"
      >${cabinet.text('loading')} ${percent === undefined ? nothing : bar}</label
    >
  </div>`;
}

const SCREENS = { loading: loadingScreen, ready: titleScreen, paused: pauseScreen, over: resultScreen };

export function screen(cabinet: Cabinet): unknown {
  const { state, count } = cabinet.session;
  if (cabinet.panel) return panelScreen(cabinet, cabinet.panel);
  if (state !== 'playing') return SCREENS[state](cabinet);
  return count ? html`<div class="count logo" part="count" aria-hidden="true">${count}</div>` : nothing;
}
