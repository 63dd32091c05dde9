import { css } from 'lit';

export const styles = css`
  :host {
    --game-backdrop: #033502;
    --game-paper: #fffdf5;
    --game-ink: #033502;
    --game-accent: #b6f23a;
    --game-on-accent: #033502;
  }
  .logo {
    padding: 0.18em 0.35em 0.22em;
    text-transform: uppercase;
    text-shadow: none;
    color: var(--ink);
    background: var(--paper);
    box-shadow: 0.12em 0.12em var(--accent);
  }
  .title .logo {
    font-size: 9.5cqw;
  }
  /* The count-in keeps clear of the rows, where the player is looking for the square. */
  .count {
    top: 1cqh;
    width: fit-content;
    margin: auto;
    font-size: 7cqw;
  }
  /* The toolbar lies in the poster's header, and the hint and the stage's line in its footer. */
  .toolbar {
    top: 0;
    min-height: 10cqh;
    align-items: center;
  }
  .title {
    padding-block: max(2.6em, 13cqh) 1.5cqh;
  }
  .title .actions {
    margin-bottom: 6cqh;
  }
  .title .button {
    border-color: var(--ink);
  }
  /* A replay's badge takes the line's place, clear of the lowest row. */
  .replay {
    bottom: 0;
  }
  .replay .tool {
    width: max(26px, 8cqh);
    height: max(26px, 8cqh);
  }
  .overlay:has(.replay) .line {
    display: none;
  }
  .tally:has(.practice) {
    flex-wrap: wrap;
  }
  .over .practice {
    background: var(--wash);
  }
  .sets [aria-pressed='true'] {
    color: var(--paper);
    background: var(--ink);
  }
  .card > .stages {
    display: grid;
    grid-template-columns: repeat(5, minmax(44px, 3.8em));
    grid-auto-rows: max-content;
    flex: 0 1 auto;
    gap: 0.3em;
    max-width: 100%;
    padding: 6px;
    overflow: auto;
  }
  .stage {
    min-height: 44px;
    border-radius: 0.5em;
    line-height: 1.1;
    color: var(--print);
    background: var(--tile);
  }
  .stage b {
    font-size: 1.15em;
    font-weight: 900;
  }
  .stage small {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0.15em;
    height: 1.3em;
    font-size: max(11px, 0.7em);
  }
  .stage[aria-current='true'] {
    border-color: var(--paper);
    box-shadow: 0 0 0 3px var(--ink);
  }
  .stage[aria-disabled='true'] {
    color: inherit;
    background: var(--wash);
    cursor: default;
  }
  .line {
    position: absolute;
    inset: auto 0 0;
    font-size: max(12px, 3.4cqw);
    font-weight: 800;
    line-height: 8cqh;
    text-align: center;
    animation: appear 0.2s 0.5s backwards;
  }
`;
