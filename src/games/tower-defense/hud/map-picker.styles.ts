import { css } from 'lit';

export const pickerStyles = css`
  .maps {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(6.6em, 18%), 32%), 1fr));
    gap: 0.2em;
    width: max(104cqh, 580px);
    font-size: max(13px, 0.62em);
  }
  .maps h3 {
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4em;
    margin: 0;
    text-align: start;
  }
  .maps h3 canvas {
    height: 1.9em;
  }
  .map {
    display: grid;
    align-content: start;
    justify-items: center;
    padding: 0.2em;
    border-radius: 0.7em;
    font-size: max(11px, 0.92em);
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  @container frame (max-width: 340px) {
    .map {
      padding-inline: 0;
      font-size: 11px;
    }
  }
  .map:hover {
    background: var(--wash);
  }
  .map[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--wash);
  }
  .map canvas {
    width: 100%;
    height: auto;
    border-radius: 0.5em;
  }
`;
