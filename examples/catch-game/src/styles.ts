import { css } from 'lit';

export const styles = css`
  :host {
    --game-backdrop: #a8e2f5;
    --game-paper: #fff7e4;
    --game-ink: #3a2233;
    --game-accent: #d8342f;
    --game-on-accent: #fff;
  }
  .logo {
    color: var(--paper);
    text-shadow: none;
    -webkit-text-stroke: 0.18em var(--ink);
    paint-order: stroke;
    filter: drop-shadow(0 0.07em var(--accent));
  }
  .legend,
  .legend > span {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0.3em;
  }
  .legend canvas {
    position: static;
    width: 1.9em;
    height: 1.9em;
  }
  .hearts {
    position: absolute;
    top: 0.6em;
    left: 0.6em;
    display: flex;
    flex-wrap: wrap;
    max-width: 33cqw;
  }
  .hearts svg {
    display: block;
    fill: #0005;
    stroke: var(--paper);
  }
  .hearts .full svg {
    fill: rgb(238 69 64);
  }
  .news {
    position: absolute;
    top: calc(var(--field-top) + 0.99 * var(--field-height));
    left: 50%;
    margin: 0;
    translate: -50% -100%;
    white-space: nowrap;
  }
`;
