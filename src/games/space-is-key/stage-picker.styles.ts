import { css } from 'lit';

export const pickerStyles = css`
  .sets [aria-pressed='true'] {
    color: var(--paper);
    background: var(--ink);
  }
  .sets {
    align-self: stretch;
  }
  .stages {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 3.8em));
    gap: 0.3em;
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
  @container frame (max-height: 340px) {
    .sets .button {
      min-height: 36px;
    }
    .stages {
      grid-template-columns: repeat(5, 1fr);
      width: 32em;
    }
  }
`;
