import { css } from 'lit';

export const styles = css`
  :host {
    --game-backdrop: #033502;
    --game-paper: #fffdf5;
    --game-ink: #033502;
    --game-accent: #b6f23a;
    --game-on-accent: #033502;
  }
  /* One pixel of the field. */
  .overlay {
    --unit: calc(var(--field-height) / 400);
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
    font-size: calc(52 * var(--unit));
  }
  /* The count-in keeps clear of the rows, where the player is looking for the square. */
  .count {
    top: calc(var(--field-top) + 4 * var(--unit));
    width: fit-content;
    margin: auto;
    font-size: calc(38 * var(--unit));
  }
  /* The toolbar lies in the poster's header, and the hint and the stage's line in its footer. */
  .toolbar {
    top: 0;
    min-height: calc(40 * var(--unit) + min(var(--field-top), 24px));
    align-items: center;
  }
  .title {
    padding-block: max(2.6em, 13cqh) calc(6 * var(--unit) + var(--field-top) / 4);
  }
  .title .actions {
    margin-bottom: calc(24 * var(--unit));
  }
  .title .button {
    border-color: var(--ink);
  }
  /* A replay's badge takes the line's place, clear of the lowest row. */
  .replay {
    bottom: 0;
  }
  .replay .tool {
    width: max(26px, 32 * var(--unit));
    height: max(26px, 32 * var(--unit));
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
  /* The footer has room for two lines of a long text. */
  .line {
    position: absolute;
    inset: calc(var(--field-top) + 364 * var(--unit)) 0 auto;
    display: grid;
    place-content: center;
    height: calc(36 * var(--unit));
    font-size: max(11px, 17.5 * var(--unit));
    font-weight: 800;
    line-height: calc(18 * var(--unit));
    text-align: center;
    text-wrap: balance;
    animation: appear 0.2s 0.5s backwards;
  }
`;
