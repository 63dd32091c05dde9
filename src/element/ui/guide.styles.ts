import { css } from 'lit';

/** For the games that have a `guidePanel`. It fills the frame, and keeps clear of the toolbar. */
export const guideStyles = /* @__PURE__ */ css`
  .panel:has(.guide) {
    padding-top: max(42px, 1.9em);
  }
  @container frame (max-height: 420px) and (min-width: 480px) {
    .panel:has(.guide) {
      padding: 0.4em 80px;
    }
  }
  .card > .guide {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19em, 100%), 1fr));
    grid-auto-rows: max-content;
    flex: 0 1 auto;
    gap: 0.4em;
    width: 90cqw;
    max-width: 100%;
    padding: 6px;
    overflow: auto;
    font-size: max(13px, 0.62em);
  }
  .guide h3,
  .guide .wide {
    grid-column: 1 / -1;
    margin: 0.3em 0 0;
  }
  .entry {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.3em;
    border-radius: 0.7em;
    text-align: start;
    background: var(--wash);
    cursor: default;
  }
  .entry canvas {
    flex: none;
    width: 3.6em;
    height: 3.6em;
    object-fit: contain;
  }
  .entry b {
    display: block;
    font-weight: 900;
  }
  .entry small {
    display: block;
    font-size: max(11px, 0.85em);
  }
`;
