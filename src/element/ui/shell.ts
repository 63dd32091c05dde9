import { html, nothing, type TemplateResult } from 'lit';
import { tool } from './button.js';
import { ICONS } from './icons.js';
import { isSlow, type ScreenModel } from './screen-model.js';
import { screen } from './screens.js';

function toolbar({
  status,
  actions,
  text,
  muted,
  canFullscreen,
  additions,
  panel,
}: ScreenModel): TemplateResult {
  return html`<div class="toolbar" part="toolbar">
    ${panel ? nothing : additions.markup('tools')}
    ${status.state === 'playing' ? tool(text('pause'), ICONS.pause, actions.pause) : nothing}
    ${tool(text('mute'), muted ? ICONS.muted : ICONS.sound, () => actions.toggle('muted'), muted)}
    ${canFullscreen ? tool(text('fullscreen'), ICONS.fullscreen, actions.toggleFullscreen) : nothing}
  </div>`;
}

function replayBadge(model: ScreenModel): unknown {
  const { status, actions, text } = model;
  if (!status.underWay || !status.playback) return nothing;
  const label = `${text('replay')}${isSlow(model) ? ` · ${text('slow')}` : ''} ${status.pace}×`;
  return html`<div class="replay chip" part="replay" translate="no">
    ${label}${tool(text('fastForward'), ICONS.forward, actions.fastForward)}
  </div>`;
}

function clock({ status, text }: ScreenModel): unknown {
  const { secondsLeft, state, nearlyOut } = status;
  if (state !== 'playing' || secondsLeft === Infinity) return nothing;
  const time = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`;
  return html`<div
    class="clock chip ${nearlyOut ? 'urgent' : ''}"
    part="clock"
    role="timer"
    aria-label=${text('timeLeft')}
  >
    ${time}
  </div>`;
}

/**
 * All that an element shows: the field, the game's HUD, the current screen and the toolbar. Text that changes in place
 * is kept from translators, which swap its nodes and so would freeze it.
 */
export function shell(model: ScreenModel): TemplateResult {
  const { status, text, presenter } = model;
  const { current } = model.language;
  const classes = [
    'frame',
    `is-${status.state}`,
    model.moving && 'moving',
    model.preferences.contrast && 'contrast',
    status.live && 'live',
    model.resultEntering && 'entering',
    model.theming.pending && 'unpainted',
  ];
  const speechless = model.language.pending && status.state === 'loading';
  const covered = !!model.panel || (status.state === 'paused' && !status.takesCommands);
  return html`<div class="sizer"></div>
    <div class="shape">
      <div class="box">
        <div class="fit">
          ${model.theming.probe.element}
          <div
            class=${classes.filter(Boolean).join(' ')}
            part="frame"
            tabindex="0"
            role="application"
            lang=${current === 'zh' ? 'zh-Hans' : current}
            aria-roledescription=${text('role')}
            aria-label=${text('name')}
            aria-describedby="controls"
          >
            ${model.canvas}
            <div class="overlay">
              <div class="hud" part="hud" translate="no" ?inert=${covered}>
                ${status.underWay ? presenter.hud() : nothing}
              </div>
              <div class="corner" translate="no">
                ${clock(model)}${status.state === 'playing' ? model.additions.markup('hud') : nothing}
              </div>
              ${screen(model)}${replayBadge(model)}${speechless ? nothing : toolbar(model)}
            </div>
            <div id="controls" hidden>${text('controls')} ${text('sharedControls')}</div>
            <div class="unseen" role="status" translate="no">${model.announcement}</div>
          </div>
        </div>
      </div>
    </div>`;
}
