import { Clock } from '../../src/browser/clock.ts';

/** A painter with no canvas, which tells `record` of each `draw`. Its other methods do nothing. */
export function recordingPainter(field, record) {
  let next = {};
  const modifier = (name) => (value) => {
    next[name] = value ?? true;
    return painter;
  };
  const known = {
    field,
    view: { left: 0, top: 0, right: field.width, bottom: field.height, ...field },
    cssScale: 1,
    alpha: 1,
    reducedMotion: false,
    clock: new Clock(),
    pictures: new Map(),
    turned: modifier('angle'),
    scaled: modifier('size'),
    flipped: modifier('flipped'),
    flashed: modifier('flashed'),
    colour: (colour) => colour,
    clipped: (_left, _top, _width, _height, draw) => draw(),
    cover: (...values) => known.draw(...values),
    draw(art, x, y, variant = 0) {
      record({ art, x, y, variant, alpha: known.alpha, angle: 0, size: 1, ...next });
      next = {};
    },
  };
  const painter = new Proxy(known, { get: (target, name) => target[name] ?? (() => painter) });
  return painter;
}
