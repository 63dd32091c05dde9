import { css } from 'lit';

export const pickerStyles = css`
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
    background: color-mix(in srgb, var(--tile) 22%, var(--paper));
    cursor: default;
  }
  /* In a low frame the sets share a line with Back, so that a whole set shows at once. */
  @container frame (max-height: 340px) {
    .panel:has(.stages) {
      padding: 0;
    }
    .card:has(.stages) {
      display: grid;
      grid-template: 30px minmax(0, 1fr) auto / 1fr auto;
      gap: 0 0.5em;
      width: 100%;
      height: 100%;
      max-width: 32em;
      padding: 2px 2px 4px;
      border-radius: 0;
    }
    .card:has(.stages) > * {
      grid-column: 1 / -1;
      justify-self: start;
      padding-inline: 6px;
    }
    .card:has(.stages) > .stages {
      grid-template-columns: repeat(5, 1fr);
      grid-auto-rows: minmax(32px, 1fr);
      place-self: stretch;
    }
    .card:has(.stages) > .actions {
      grid-area: 3 / 2;
    }
    .card:has(.stages) > .sets {
      grid-area: 3 / 1;
      flex-wrap: nowrap;
      gap: 0.2em;
    }
    .card:has(.stages) .button {
      padding: 0 0.5em;
    }
    .stage {
      min-height: 0;
      line-height: 1;
    }
    .stage small {
      height: 1.1em;
    }
  }
`;
