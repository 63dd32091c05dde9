// The box that an element takes in its page. The loader holds a game's place with the same CSS, and has no Lit.
import type { Size } from '../../engine/geometry.js';
import type { Game } from '../contract/game.js';

const css = String.raw;

/** For `<div class="sizer"></div><div class="shape"><div class="box">`. */
const boxStyles = css`
  :host {
    display: grid;
    grid-template: 0 100% / minmax(0, 1fr);
    width: fit-content;
    max-width: 100%;
    min-width: 0;
    break-inside: avoid;
  }
  :host([hidden]) {
    display: none;
  }
  /* Like an image, it asks for its natural width and can shrink to nothing. */
  .sizer {
    display: grid;
    grid-template-columns: minmax(0, var(--_natural));
  }
  .shape {
    container-type: inline-size;
    white-space: normal;
    height: 100%;
    max-height: inherit;
  }
  .box {
    position: relative;
    width: 100%;
    height: 100%;
    max-height: inherit;
    aspect-ratio: var(--_ratio);
  }
  @media (min-height: 500px) {
    @container (max-width: 600px) {
      .box {
        aspect-ratio: var(--_upright);
        max-height: var(--_tallest);
      }
    }
  }
`;

export type Shape = Pick<Game, 'field' | 'uprightField'>;

/** WebKit rounds an aspect ratio that is one number to a 64th. */
const fraction = ({ width, height }: Size): string => `${width}/${height}`;

/**
 * The CSS that gives one element its size, from a `width` in pixels or as a percentage and a `height` in pixels. It
 * goes in a style sheet of the shadow root, so the page's own CSS wins over it, the element needs no `style`
 * attribute, and a strict content security policy allows it.
 */
export function boxRules({ field, uprightField }: Shape, width: number | string, height: number): string {
  const ratio = field.width / field.height;
  const natural = height ? `${height * ratio}px` : `min(${field.width}px,${100 * ratio}svh)`;
  const declarations = [
    `--_ratio:${fraction(field)};--_upright:${fraction(uprightField ?? field)};--_natural:${natural}`,
    width && `width:${width}${typeof width === 'number' ? 'px' : ''}`,
    height && `height:${height}px`,
    // A height from the page's CSS gives the width too, unless the shape depends on the width.
    uprightField ? '--_tallest:100svh' : 'aspect-ratio:auto var(--_ratio)',
  ];
  return `${boxStyles}:host{${declarations.filter(Boolean).join(';')}}`;
}
