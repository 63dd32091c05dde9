import { css } from 'lit';

/** The tile's menu and the stars. */
export const menuStyles = css`
  /* Its spacer gives way before the menu would leave the box. */
  .perch {
    position: absolute;
    inset: var(--upper) 2px 2px;
    z-index: 1;
    display: flex;
    align-items: start;
  }
  .perch::before {
    content: '';
    flex: 0 1 calc(50% + var(--offset) * var(--px));
  }
  .before {
    flex-direction: row-reverse;
  }
  .tile {
    position: relative;
    top: calc(100% * var(--level));
    flex: none;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    width: max(232px, 19em);
    max-height: 100%;
    padding: 0.4em;
    overflow: auto;
    border: 2px solid;
    border-radius: 1em;
    background: var(--paper);
    box-shadow: 0 0.3em 1em #0006;
    translate: 0 calc(-100% * var(--level));
    pointer-events: auto;
  }
  /* All lie in one cell, as high as the longest, so that no button moves between a finger's two taps. */
  .summary {
    display: grid;
    grid-area: 1/1;
    align-content: start;
    margin: 0 0.2em;
    line-height: 1.15;
    font-size: max(12px, 0.88em);
    font-weight: 600;
  }
  .summary.spare {
    visibility: hidden;
  }
  .summary b {
    font-size: 1.15em;
    font-weight: 900;
  }
  .tile em {
    grid-area: 2/1/3/3;
    min-height: 1.3em;
    margin-bottom: 0.2em;
    border-radius: 1em;
    font-size: max(11px, 0.8em);
    font-style: normal;
    text-align: center;
  }
  .tile em:not(:empty) {
    color: var(--paper);
    background: var(--ink);
  }
  .harm {
    margin-inline-start: 0.4em;
    padding: 0 0.5em;
    border: 1px solid;
    border-radius: 1em;
    font-size: max(11px, 0.85em);
  }
  .deals {
    display: grid;
    grid-area: 3/1/4/3;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.25em;
  }
  .worded {
    grid-template-columns: 1fr 1fr;
    font-size: max(13px, 0.9em);
  }
  .worded .key:first-child:nth-last-child(3) {
    grid-column: 1/3;
  }
  .deals .key {
    min-width: 0;
    line-height: 1.1;
    flex-direction: column;
    background-color: var(--wash);
  }
  .deals .key.considered {
    border-color: var(--ink);
  }
  .deals .key > canvas {
    height: 2.7em;
  }
  .worded .key > canvas {
    height: 3.6em;
  }
  .deals b {
    display: flex;
    align-items: center;
    font-weight: 900;
  }
  .deals [aria-disabled='true'] {
    border: 2px dashed #8888;
    background: none;
  }
  .worded .key {
    padding: 0.2em 0;
    overflow-wrap: anywhere;
  }
  .deals small {
    max-width: 100%;
    font-size: max(11px, 0.8em);
  }
  .worded b canvas {
    height: 1.1em;
  }
  .shut {
    grid-area: 1/2;
    align-self: start;
    min-width: 40px;
    min-height: 40px;
    margin: -0.2em;
    border: 0;
  }
  @container frame (max-height: 340px) {
    .tile {
      width: min(100%, 310px);
    }
    .deals:not(.worded) {
      grid-template-columns: repeat(6, 1fr);
    }
    .worded {
      display: flex;
    }
    .worded .key {
      flex: 1;
    }
    .worded .key::before {
      display: none;
    }
    .deals .key > canvas,
    .worded .key > canvas {
      height: 1.8em;
    }
    .summary,
    .summary small {
      font-size: 11px;
    }
  }
  @container frame (orientation: portrait) {
    .perch {
      flex-direction: column;
      align-items: center;
    }
    .before {
      flex-direction: column-reverse;
    }
    .tile {
      top: 0;
      width: min(100%, 30em);
      translate: none;
    }
  }
  @container frame (orientation: portrait) and (min-width: 320px) {
    .deals {
      grid-template-columns: repeat(6, 1fr);
    }
    .worded {
      display: flex;
    }
    .worded .key {
      flex: 1;
    }
  }

  .stars {
    display: flex;
    gap: 0.1em;
  }
  .stars i {
    width: 1.1em;
    height: 1.1em;
    background: color-mix(in srgb, var(--ink) 22%, var(--paper));
    clip-path: polygon(50% 0, 66% 31%, 100% 37%, 76% 62%, 81% 96%, 50% 81%, 19% 96%, 24% 62%, 0 37%, 34% 31%);
    forced-color-adjust: none;
  }
  .stars .earned {
    background: linear-gradient(rgb(255 200 40), rgb(230 130 0));
  }
  .tally .stars {
    order: -1;
    flex-basis: 100%;
    justify-content: center;
    font-size: min(2em, 8cqh);
  }
`;
