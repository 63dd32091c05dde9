import { guard } from 'lit/directives/guard.js';
import type { Art } from './art.js';
import type { Painter } from './painter.js';
import { placed } from './shapes.js';

/** In canvas pixels, enough for an icon to be sharp on a phone or a full screen. */
const HEIGHT = 160;

function canvasOf(art: Art, variant: number): HTMLCanvasElement {
  const scale = HEIGHT / art.height;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: art.width * scale,
    height: HEIGHT,
  });
  const paint = (): void => {
    const pen = canvas.getContext('2d');
    if (pen) placed(pen, canvas.width / 2, HEIGHT / 2, () => art.paint(pen, variant), 0, scale);
  };
  canvas.setAttribute('aria-hidden', 'true');
  canvas.addEventListener('contextrestored', paint);
  paint();
  return canvas;
}

/** Art, or the author's picture for its role, as a `<canvas>` in markup. CSS gives it its height. */
export function artIcon(painter: Painter, art: Art, variant = 0): unknown {
  return guard([art, variant, painter.revision], () => canvasOf(painter.shown(art), variant));
}

/** The same for art that is put together on the spot. `compose` is called again only when `name` changes. */
export function composedIcon(painter: Painter, name: string, compose: () => Art): unknown {
  return guard([name, painter.revision], () => canvasOf(painter.shown(compose()), 0));
}
