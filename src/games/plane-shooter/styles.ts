import { css } from 'lit';

export const styles = css`
  :host {
    --game-backdrop: #070c2a;
    --game-paper: #11153a;
    --game-ink: #eef6ff;
    --game-accent: #2fd8ff;
    --game-on-accent: #070818;
  }
  .overlay {
    color-scheme: dark;
    --logo-room: 25cqh;
  }
  .logo,
  .caption b {
    font-style: italic;
    text-transform: uppercase;
    color: #fff;
    text-shadow:
      0 0.06em #1150d8,
      0 0 0.5em var(--accent);
  }
  .contrast .logo {
    text-shadow: none;
  }
  .title .logo {
    line-height: 0.95;
  }
  .caption {
    position: absolute;
    inset: 42% 0 auto;
    margin: 0;
    padding: 0.5em;
    text-align: center;
    color: #fff;
    background: linear-gradient(90deg, #0000, #070818b0 25% 75%, #0000);
    animation: appear 0.25s;
  }
  .caption b {
    display: block;
    font-size: 1.8em;
    font-weight: 900;
  }
  .alarm {
    --stripes: repeating-linear-gradient(135deg, #ff5257 0 0.6em, #0000 0 1.2em);
    padding: 0.9em;
    background:
      var(--stripes) top / 100% 0.4em no-repeat,
      var(--stripes) bottom / 100% 0.4em no-repeat #30040fc0;
  }
  .alarm b {
    letter-spacing: 0.15em;
    text-shadow: 0 0 0.5em #ff5257;
  }
  .banner {
    top: calc(var(--field-top, 0px) + max(48px, 0.14 * var(--field-height, 100cqh)));
    padding: 0.2em 0.5em;
    font-size: max(11px, 0.8em);
  }
  .banner b {
    font-size: 1.5em;
  }
  .note {
    inset: auto 60px 22px;
    padding: 0.1em;
  }
  .chip.practice {
    color: var(--on-accent);
    background: var(--accent);
  }
  .hud .practice {
    position: absolute;
    bottom: 4px;
    left: 50%;
    translate: -50%;
    padding-block: 0;
    font-size: 11px;
    opacity: 0.85;
  }
  .hold {
    --size: max(48px, 2.6em);
    position: absolute;
    right: 6px;
    bottom: 6px;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-color: #fff7;
    border-radius: 50%;
    color: #fffc;
  }
  .hold:active {
    background: #fff4;
  }
  [data-hold='turnLeft'],
  [data-hold='bomb'] {
    left: 6px;
  }
  [data-hold='turnRight'] {
    scale: -1 1;
  }
  [data-hold='bomb'] {
    bottom: calc(var(--size) + 14px);
    border-color: currentColor;
    color: #ffd52e;
  }
  [data-hold='bomb'] .icon {
    fill: currentColor;
    stroke: none;
    scale: 1.25;
  }
  .hold[aria-disabled='true'] {
    opacity: 0.35;
  }
  @media (forced-colors: active) {
    .hold {
      background: ButtonFace;
    }
  }
`;
