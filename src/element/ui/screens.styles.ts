import { css } from 'lit';

/**
 * The look that all games share. A game sets `--game-backdrop`, `--game-paper`, `--game-ink`, `--game-accent`
 * and `--game-on-accent` on `:host`, and the page's `--arcade-*` properties win over them.
 */
export const screenStyles = css`
  .overlay {
    --paper: var(--arcade-paper, var(--game-paper));
    --ink: var(--arcade-ink, var(--game-ink));
    --accent: var(--arcade-accent, var(--game-accent));
    --on-accent: var(--arcade-on-accent, var(--game-on-accent));
    --wash: color-mix(in srgb, var(--ink) 11%, var(--paper));
    font: 600 clamp(14px, 4.5cqmin, 26px) / 1.25
      var(--arcade-font, ui-rounded, Nunito, Inter, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    color: var(--ink);
    pointer-events: none;
    border-radius: inherit;
  }
  /* The field and what lines up with it keep their sides. Spacing would break joined letters apart. */
  .screen:lang(ar) {
    direction: rtl;
  }
  .hud :lang(ar),
  .chip:lang(ar) {
    unicode-bidi: plaintext;
  }
  .logo:lang(ar) {
    letter-spacing: 0;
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

  .screen,
  .card,
  .masthead {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.7em;
    text-align: center;
  }
  .screen {
    justify-content: center;
    padding: 0.7em;
    pointer-events: auto;
  }
  .veil {
    background: #120d2a70;
  }
  .title {
    justify-content: end;
    padding: 2.9em 0.8em 0.8em;
    cursor: pointer;
  }
  .masthead {
    min-height: 0;
    margin-bottom: auto;
  }
  .masthead,
  .hint,
  .aside,
  .count {
    pointer-events: none;
  }
  ::slotted(*) {
    max-width: 100%;
    pointer-events: auto;
    -webkit-user-select: text;
    user-select: text;
  }
  .logo {
    font-size: min(13cqw, 15cqh);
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
  .title .logo {
    animation: bob 1.1s ease-in-out infinite alternate paused;
  }
  .moving .title .logo {
    animation-play-state: running;
  }
  .count,
  .prompt {
    position: absolute;
    inset: 36% 0 auto;
    text-align: center;
  }
  .count {
    font-size: 28cqmin;
  }
  .prompt .chip {
    display: inline-block;
    font-size: 1em;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35em;
  }
  .chips > * {
    align-self: center;
  }
  .start {
    min-height: 0;
    max-width: 100%;
    overflow: auto;
    cursor: auto;
  }
  .start ::slotted(*) {
    box-sizing: border-box;
    display: block;
    margin: 0;
    padding: 0.6em 0.9em;
    border-radius: 0.85em;
    font-size: max(12px, 0.82em);
    background: var(--paper);
  }
  .start ::slotted([hidden]) {
    display: none;
  }
  .notice {
    max-width: 100%;
    overflow-wrap: anywhere;
    outline: 2px solid var(--accent);
  }
  .corner {
    position: absolute;
    right: 7px;
    top: calc(max(36px, 1.6em) + 8px);
    display: grid;
    justify-items: end;
    gap: 4px;
  }
  .clock {
    padding: 0.15em 0.6em;
    font-size: 1em;
    font-weight: 900;
  }
  .clock.urgent {
    color: #fff;
    background: #c4122f;
  }
  .is-playing .clock.urgent {
    animation: throb 0.5s 10 alternate;
  }
  .button small {
    font-size: max(11px, 0.75em);
    font-weight: 600;
  }
  .button[aria-busy='true'] .icon {
    animation: spin 0.9s linear infinite;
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

  .card {
    max-width: 100%;
    max-height: 100%;
    min-width: min(16em, 100%);
    padding: 1.1em;
    overflow: auto;
    border: 2px solid transparent;
    border-radius: 1.2em;
    background: var(--paper);
    box-shadow:
      0 0.3em var(--accent),
      0 0.8em 1.6em #0006;
    pointer-events: auto;
  }
  .card > * {
    flex: none;
  }
  .entering .over {
    animation: appear 0.2s 0.35s backwards;
  }
  .entering .over .card {
    animation: rise 0.3s 0.35s cubic-bezier(0.2, 1.4, 0.5, 1) backwards;
  }
  .aside {
    justify-content: start;
    padding-top: 3em;
  }
  .aside .card {
    flex-flow: row wrap;
    justify-content: center;
    padding: 0.4em 0.8em 0.6em;
    font-size: 14px;
  }
  .veil.paused .first {
    width: 100%;
  }
  .veil.paused .first + * {
    flex: 1;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .heading {
    font-size: 1.4em;
    font-weight: 900;
  }
  .tally,
  .facts,
  .actions {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0.5em;
    margin: 0;
  }
  .total {
    font-size: 3.3em;
    font-weight: 900;
    line-height: 1;
    letter-spacing: -0.03em;
  }
  .ribbon {
    padding: 0.15em 0.9em;
    font-weight: 900;
    color: var(--on-accent);
    background: var(--accent);
    rotate: -3deg;
  }
  .entering .ribbon {
    animation: rise 0.4s 0.55s cubic-bezier(0.2, 2.2, 0.5, 1) backwards;
  }
  .facts {
    align-self: stretch;
    align-items: stretch;
  }
  .facts div {
    flex: 1;
    padding: 0.3em 0.6em;
    border-radius: 0.6em;
    background: var(--wash);
  }
  dt {
    font-size: max(12px, 0.75em);
    white-space: nowrap;
  }
  dd {
    margin: 0;
    font-weight: 900;
  }

  .actions {
    flex-wrap: wrap;
  }
  .button,
  .tool,
  .option,
  .replay {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
  }
  .button,
  .option {
    min-width: max(44px, 2.7em);
    min-height: max(44px, 2.7em);
    padding: 0 0.9em;
    border-radius: 0.85em;
    font-weight: 800;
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
  .title .button.first {
    padding: 0 1.6em 0 1.3em;
  }
  .round {
    padding: 0;
  }
  .option {
    align-self: stretch;
    justify-content: space-between;
    text-align: start;
  }
  .option::after {
    content: '';
    flex: none;
    width: 2.2em;
    height: 1.2em;
    border: 2px solid;
    border-radius: 1em;
    background: radial-gradient(closest-side, currentColor 70%, #0000 80%) 0 / 1.2em no-repeat;
    forced-color-adjust: none;
  }
  .option[aria-checked='true']::after {
    border-color: var(--ink);
    color: var(--on-accent);
    background-color: var(--accent);
    background-position: 100%;
  }

  .toolbar {
    position: absolute;
    top: 4px;
    right: 4px;
    display: flex;
  }
  .tool {
    width: max(36px, 2em);
    height: max(36px, 2em);
    border-width: 3px;
    border-radius: 50%;
    font-size: max(14px, 0.8em);
    color: #fff;
    background: #120d2a99 padding-box;
  }
  .replay {
    position: absolute;
    left: 6px;
    bottom: 6px;
    padding: 0 0 0 1em;
    border-radius: 2em;
    font-weight: 900;
  }

  @container frame (max-height: 340px) {
    .screen,
    .card,
    .masthead {
      gap: 0.35em;
    }
    .title {
      padding: 2.4em 0.5em 0.5em;
    }
    .card {
      padding: 0.5em 0.8em;
    }
    .over .card {
      flex-flow: row wrap;
      justify-content: center;
      column-gap: 0.8em;
      width: 19em;
    }
    .facts,
    .over .actions {
      width: 100%;
    }
    .heading {
      font-size: 1.15em;
    }
    .total {
      font-size: 2em;
    }
  }
  @keyframes bob {
    to {
      translate: 0 0.14em;
    }
  }
  @keyframes throb {
    to {
      scale: 1.15;
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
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
