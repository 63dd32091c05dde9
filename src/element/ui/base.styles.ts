import { css } from 'lit';

/**
 * Colours, type, and what all screens are made of. A game sets `--game-backdrop`, `--game-paper`, `--game-ink`,
 * `--game-accent` and `--game-on-accent` on `:host`, and the page's `--arcade-*` properties win over them.
 */
export const baseStyles = css`
  .overlay {
    --paper: var(--arcade-paper, var(--game-paper));
    --ink: var(--arcade-ink, var(--game-ink));
    --accent: var(--arcade-accent, var(--game-accent));
    --on-accent: var(--arcade-on-accent, var(--game-on-accent));
    --wash: color-mix(in srgb, var(--ink) 11%, var(--paper));
    --_gap: 0.7em;
    /* The height that the toolbar takes from a screen. */
    --_top: max(42px, 1.6em + 6px);
    font: 600 clamp(14px, 4.5cqmin, 26px) / 1.25
      var(--arcade-font, ui-rounded, Nunito, Inter, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    color: var(--ink);
    pointer-events: none;
    border-radius: inherit;
  }
  @container frame (max-height: 340px) or (max-width: 320px) {
    .overlay {
      --_gap: 0.4em;
    }
  }
  .contrast .overlay {
    --paper: #000;
    --ink: #fff;
    --accent: #ff0;
    --on-accent: #000;
  }
  .frame:focus-visible {
    outline: 2px solid var(--arcade-focus, Highlight);
    outline-offset: 2px;
  }
  /* The field and what lines up with it keep their sides. */
  .screen:lang(ar) {
    direction: rtl;
  }
  .hud :lang(ar),
  .chip:lang(ar) {
    unicode-bidi: plaintext;
  }
  /* Korean has spaces to break at. */
  .overlay:lang(ko) {
    word-break: keep-all;
  }

  .screen,
  .card,
  .body {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--_gap);
    text-align: center;
  }
  .screen {
    justify-content: center;
    padding: var(--_top) var(--_gap) var(--_gap);
    pointer-events: auto;
  }
  .veil {
    background: #120d2a70;
  }
  /* The part of a screen that scrolls, so that its buttons never have to. */
  .body {
    align-self: stretch;
    min-height: 0;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .body > * {
    flex: none;
    max-width: 100%;
  }
  .icon {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .logo {
    font-weight: 900;
    line-height: 1;
    letter-spacing: -0.025em;
    color: var(--game-logo, var(--paper));
    text-shadow:
      0 0.04em var(--accent),
      0 0.08em var(--accent),
      0 0.15em 0.12em #0005;
    rotate: -3deg;
  }
  /* Spacing would break joined letters apart. */
  .logo:lang(ar) {
    letter-spacing: 0;
  }
  .chip,
  .hint {
    margin: 0;
    padding: 0.3em 0.9em;
    border-radius: 1em;
    font-size: max(12px, 0.82em);
    background: var(--paper);
    text-wrap: balance;
  }
  .for-touch {
    display: none;
  }
  @media (pointer: coarse) {
    .for-touch {
      display: inline;
    }
    .for-keys {
      display: none;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      scale: 0.8;
    }
  }
  /* Forced colours give an outline the letters' colour, which blots them out. */
  @media (forced-colors: active) {
    * {
      -webkit-text-stroke: 0 !important;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
`;
