import { expect } from '@open-wc/testing';
import { art } from '../../src/browser/art.ts';
import { Painter } from '../../src/browser/painter.ts';

describe('baked art', () => {
  const field = { width: 10, height: 10 };
  let baked;
  let painter;

  /** Art of which a painter keeps three variants at any time. */
  const large = art(1000, 500, (_pen, variant) => baked.push(variant));

  function show(seconds, ...variants) {
    painter.begin(seconds);
    for (const variant of variants) painter.draw(large, 0, 0, variant);
  }

  beforeEach(() => {
    baked = [];
    painter = new Painter(document.createElement('canvas'), field);
    painter.resize(field, 20, 20);
  });
  afterEach(() => painter.resize(field, 0, 0));

  it('is kept however long it lies idle, while there is room', () => {
    show(0, 0, 1);
    show(60, 2);
    show(60, 0, 1, 2);
    expect(baked).to.eql([0, 1, 2]);
  });

  it('gives way to new art once it is idle, and is baked again when it is needed', () => {
    show(0, 0, 1, 2);
    show(60, 0, 3);
    show(0, 0, 3, 1);
    expect(baked).to.eql([0, 1, 2, 3, 1]);
  });

  it('is kept past the limit while it is in use', () => {
    for (let round = 0; round < 3; round++) show(1, 0, 1, 2, 3, 4);
    expect(baked).to.eql([0, 1, 2, 3, 4]);
  });
});
