import { css } from 'lit';

/** A screen's buttons and switches, and the rows that they stand in. */
export const buttonStyles = css`
  button {
    border: 2px solid transparent;
    padding: 0;
    font: inherit;
    color: inherit;
    background: none;
    cursor: pointer;
    pointer-events: auto;
  }
  button:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
    box-shadow: 0 0 0 6px var(--paper);
  }
  [data-hold] {
    touch-action: none;
  }
  .screen {
    --_button: max(44px, 2.7em);
    --_between: calc(0.75 * var(--_gap));
  }
  .button,
  .option {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    min-height: var(--_button);
    padding: 0.1em 0.8em;
    border-radius: 0.85em;
    font-weight: 800;
    line-height: 1.1;
    background: var(--wash);
  }
  .button {
    border-bottom: 0.25em solid #0003;
  }
  .button:hover,
  .tool:hover {
    filter: brightness(1.08);
  }
  .button:active {
    translate: 0 2px;
  }
  .button.first {
    color: var(--on-accent);
    background: var(--accent);
  }
  .button small {
    display: block;
    font-size: max(11px, 0.75em);
    font-weight: 600;
  }
  .button[aria-busy='true'] .icon {
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_between);
    max-width: 100%;
  }
  .actions > * {
    flex: auto;
  }
  .actions:has(> :nth-child(4)) > .first {
    flex-basis: 100%;
  }
  /* The round button takes no room of its own, but what the one before keeps for it. So it is never alone in a row. */
  .actions > :has(+ .round) {
    margin-inline-end: calc(var(--_button) + var(--_between));
  }
  .actions > .round {
    flex: none;
    width: var(--_button);
    /* A hair is left over, as less than nothing after rounding would wrap a row that fits. */
    margin-inline-start: calc(0.05px - var(--_button) - var(--_between));
    padding: 0;
  }
  /* Buttons that have an icon give up their words, to share the main button's row. */
  @container frame (max-height: 340px) and (max-width: 520px) {
    .actions:has(> :nth-child(3)) > .first {
      flex: 9 1 6em;
      padding-inline: 0.4em;
    }
    /* Two with words and three without are too many for one row. */
    .actions:has(> :nth-child(2):not(.brief) ~ :nth-child(5)) > .button:not(.brief, .round) {
      flex: 1 1 45%;
    }
    .actions > .brief {
      min-width: var(--_button);
      padding: 0;
    }
    .actions > .brief span {
      display: none;
    }
  }
  .back:lang(ar) .icon {
    scale: -1 1;
  }
`;
