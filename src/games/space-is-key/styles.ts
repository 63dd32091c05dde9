import { css } from 'lit';
import { pickerStyles } from './stage-picker.styles.js';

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
  /* The clock lies on the stages' marks, where it hides no block. */
  .clock {
    inset: calc(var(--field-top) + 4 * var(--unit)) auto auto calc(var(--field-left) + 236 * var(--unit));
    width: calc(108 * var(--unit));
    padding: 0;
    font-size: max(12px, 22 * var(--unit));
    line-height: calc(32 * var(--unit));
    text-align: center;
  }
  .title {
    padding-block: max(2.6em, 13cqh) calc(6 * var(--unit) + var(--field-top) / 4);
  }
  .title .actions {
    margin-bottom: calc(24 * var(--unit));
  }
  /* Continue has a line to itself. */
  .title .actions:has(small) {
    max-width: 20em;
  }
  .title .button:has(small) {
    width: 100%;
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
  /* The footer has room for two lines of a long text. */
  .line {
    position: absolute;
    inset: calc(var(--field-top) + 364 * var(--unit)) 0 auto;
    display: grid;
    place-content: end center;
    padding-bottom: calc(5 * var(--unit));
    height: calc(36 * var(--unit));
    font-size: max(11px, 17.5 * var(--unit));
    font-weight: 800;
    line-height: calc(17.5 * var(--unit));
    text-align: center;
    text-wrap: balance;
    animation: appear 0.2s 0.5s backwards;
  }
  @container frame (max-width: 460px) {
    .picker {
      padding: 0;
    }
    .picker span {
      display: none;
    }
    .title .button.first {
      padding: 0 0.9em 0 0.7em;
    }
  }
  /* On a phone the field is little more than 200 high. */
  @container frame (max-height: 340px) {
    /* The tools keep their size for a finger, but show only within the header, clear of what hangs from it. */
    .toolbar .tool {
      align-items: start;
      border-top-width: 0;
      border-radius: 0;
      background: none;
    }
    .toolbar .icon {
      width: calc(36 * var(--unit));
      height: calc(36 * var(--unit));
      margin-top: calc(2 * var(--unit));
      padding: calc(4 * var(--unit));
      border-radius: 50%;
      background: #120d2a99;
    }
    .title .practice {
      position: absolute;
      top: 2px;
      left: 4px;
      max-width: calc(100% - 84px);
      padding-block: 0.1em;
    }
    .over .card {
      width: 22em;
    }
    /* A player with a game to continue needs the room more than the hint. */
    .title:has(.button small) .hint {
      display: none;
    }
  }
  @container frame (max-height: 260px) {
    .panel {
      padding: 0.2em 0.7em 0.4em;
    }
    .panel .card {
      gap: 3px;
      padding-block: 3px;
    }
    .option,
    .option ~ .actions .button {
      min-height: 36px;
    }
  }
  @container frame (max-height: 240px) {
    .title {
      padding-top: 2.3em;
    }
    .title .actions {
      gap: 0.3em;
      margin-bottom: 0;
    }
    .over {
      padding: 0.3em 0.3em 0.5em;
    }
    .over .card {
      justify-content: start;
      padding: 0.3em 0.5em;
    }
    .over .facts {
      gap: 0.2em;
    }
    .over .facts div {
      padding: 0.1em 0.2em;
    }
    .tally:has(.practice) {
      display: contents;
    }
    .over .practice {
      padding: 0.1em 0.5em;
    }
  }
  ${pickerStyles}
`;
