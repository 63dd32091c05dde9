import { html, nothing, type TemplateResult } from 'lit';
import type { Cabinet } from '../parts.js';
import { icon, ICONS } from './icons.js';
import { screen } from './screens.js';

function tool(label: string, path: string, action: () => void, pressed?: boolean): TemplateResult {
  return html`<button
    class="tool"
    part="tool"
    aria-label=${label}
    title=${label}
    aria-pressed=${pressed ?? nothing}
    @click=${action}
  >
    ${icon(path)}
  </button>`;
}

function toolbar(cabinet: Cabinet): TemplateResult {
  const { host, session, text } = cabinet;
  const page = host.ownerDocument;
  const muted = cabinet.attributes.get('muted') === true;
  const toggleFullscreen = (): void => {
    (host.matches(':fullscreen') ? page.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
  };
  return html`<div class="toolbar" part="toolbar">
    ${session.state === 'playing' ? tool(text('pause'), ICONS.pause, () => session.pause('player')) : nothing}
    ${tool(text('mute'), muted ? ICONS.muted : ICONS.sound, () => cabinet.toggleMute(), muted)}
    ${page.fullscreenEnabled ? tool(text('fullscreen'), ICONS.fullscreen, toggleFullscreen) : nothing}
  </div>`;
}

function replayBadge(cabinet: Cabinet): TemplateResult {
  return html`<div class="replay chip" part="replay">
    ${cabinet.text('replay')}
    ${cabinet.pace}×${tool(cabinet.text('fastForward'), ICONS.forward, () => cabinet.fastForward())}
  </div>`;
}

/** All that an element shows: the field, the game's HUD, the current screen and the toolbar. */
export function frame(cabinet: Cabinet): TemplateResult {
  const { session, text, game, presenter } = cabinet;
  const classes = [
    'frame',
    `is-${session.state}`,
    cabinet.animator.moving && 'moving',
    cabinet.preferences.contrast && 'contrast',
    game.drags && session.attempt && 'drags',
  ];
  const covered = !!cabinet.panel || (session.state === 'paused' && !session.open);
  return html`<div class="sizer"></div>
    <div class="shape">
      <div class="box">
        <div class="fit">
          <div
            class=${classes.filter(Boolean).join(' ')}
            part="frame"
            tabindex="0"
            role="application"
            lang=${cabinet.words.language === 'zh' ? 'zh-Hans' : 'en'}
            aria-roledescription=${text('role')}
            aria-label=${text('name')}
            aria-describedby="controls"
          >
            ${cabinet.canvas}
            <div class="overlay">
              <div class="hud" part="hud" ?inert=${covered}>
                ${session.underWay ? cabinet.guard(() => presenter.hud?.()) : nothing}
              </div>
              ${screen(cabinet)}${session.underWay && cabinet.watching ? replayBadge(cabinet) : nothing}${toolbar(cabinet)}
            </div>
            <div id="controls" hidden>${text('controls')} ${text('sharedControls')}</div>
            <div class="unseen" role="status">${cabinet.announcement}</div>
          </div>
        </div>
      </div>
    </div>`;
}
