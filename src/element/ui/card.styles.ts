import { css } from 'lit';

/** The card of the pause screen, the result and the panels. */
export const cardStyles = css`
  .card {
    max-width: 100%;
    max-height: calc(100% - 0.3em);
    min-width: min(16em, 100%);
    padding: calc(1.4 * var(--_gap));
    border: 2px solid transparent;
    border-radius: 1.2em;
    background: var(--paper);
    box-shadow:
      0 0.3em var(--accent),
      0 0.8em 1.6em #0006;
    pointer-events: auto;
  }
  .heading {
    max-width: 100%;
    font-size: min(1.4em, 6.2cqmin);
    font-weight: 900;
    line-height: 1.1;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  /* It has room for a focus ring. Shadows show at an end with more beyond it, where no paper scrolls over them. */
  .card > .body {
    margin: -4px -6px;
    padding: 4px 6px;
    background:
      linear-gradient(var(--paper) 50%, #0000) top / 100% 24px no-repeat local,
      linear-gradient(#0000, var(--paper) 50%) bottom / 100% 24px no-repeat local,
      radial-gradient(farthest-side at top, #8889, #0000) top / 100% 10px no-repeat,
      radial-gradient(farthest-side at bottom, #8889, #0000) bottom / 100% 10px no-repeat;
  }
  .card > .actions,
  .body > .button {
    align-self: stretch;
  }
  .veil.paused .card {
    max-width: min(22em, 100%);
  }
  .veil.paused .actions > .first {
    flex-basis: 100%;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .sheet .back {
    max-width: 16em;
  }
  .question .card {
    max-width: min(20em, 100%);
  }
  .back .icon {
    display: none;
  }
  .screen.aside {
    --_between: 4px;
  }
  .aside {
    justify-content: start;
    pointer-events: none;
  }
  .aside .card {
    flex-flow: row wrap;
    justify-content: center;
    padding: 0.4em 0.8em 0.6em;
    font-size: 14px;
  }
  .aside .card .actions > .first {
    flex-basis: auto;
  }
  @container frame (max-width: 640px) {
    .aside .brief {
      min-width: var(--_button);
    }
    .aside .brief span {
      display: none;
    }
  }

  /* In a wide frame a card passes beside the toolbar. */
  @container frame (min-width: 600px) and (min-aspect-ratio: 3/2) {
    .veil {
      padding: var(--_gap) calc(3 * var(--_top));
    }
  }
  /* In a low frame Back is an arrow in the heading's row. */
  @container frame (max-height: 340px) {
    .panel.sheet .card {
      display: grid;
      grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
      column-gap: 0.7em;
    }
    .panel.sheet .heading {
      text-align: start;
    }
    .panel.sheet .card > .body {
      grid-area: 2 / 1 / 3 / 3;
    }
    .panel.sheet .card > .actions {
      grid-area: 1 / 1;
      align-self: center;
    }
    .sheet .back {
      width: 44px;
      min-height: 36px;
      padding: 0;
    }
    .sheet .back .icon {
      display: block;
    }
    .sheet .back span {
      display: none;
    }
  }
  /* In one that is narrow too, the card fills the frame, and the toolbar is in that row as well. */
  @container frame (max-height: 340px) and (max-width: 599.9px) {
    .screen.sheet {
      padding: 0;
    }
    .sheet .card {
      width: 100%;
      height: 100%;
      max-height: none;
      padding: 2px 7px 7px;
      border-radius: var(--arcade-radius, 12px);
      box-shadow: none;
    }
    .over .heading {
      display: grid;
      flex: none;
      align-items: center;
      width: 100%;
      min-height: 36px;
      padding: 0 72px 0 4px;
      text-align: left;
    }
    .overlay:has(.tool:nth-child(3)) .over .heading {
      padding-right: 108px;
    }
    .panel.sheet .heading {
      padding-right: 72px;
      font-size: min(1.2em, 5.2cqw);
    }
    .panel.sheet .card:lang(ar) {
      direction: ltr;
    }
    .panel.sheet .body:lang(ar) {
      direction: rtl;
    }
    .panel.sheet .back:lang(ar) .icon {
      scale: 1;
    }
    .sheet .card > .body {
      flex: auto;
    }
    /* These centre what fits, and leave what does not to scroll from its start. */
    .sheet .card > .body::before,
    .sheet .card > .body::after {
      content: '';
      flex: auto;
      margin-block: calc(var(--_gap) / -2);
      order: -1;
    }
    .sheet .card > .body::after {
      order: 2;
    }
  }
`;
