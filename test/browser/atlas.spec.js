import { expect } from '@open-wc/testing';
import { art } from '../../src/browser/art.ts';
import { Painter } from '../../src/browser/painter.ts';
import { box } from '../../src/browser/shapes.ts';

describe('baked art', () => {
  const field = { width: 10, height: 10 };
  let baked;
  let canvas;
  let painter;

  /** Art of which a painter keeps three variants at any time. */
  const large = art(1000, 500, (_pen, variant) => baked.push(variant));

  function show(seconds, ...variants) {
    painter.begin(seconds);
    for (const variant of variants) painter.draw(large, 0, 0, variant);
  }

  beforeEach(() => {
    baked = [];
    canvas = document.createElement('canvas');
    painter = new Painter(canvas, field);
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

  it('shows the same turned or mirrored, before and after that copy is baked', () => {
    const flag = art(
      8,
      8,
      (pen) => {
        baked.push('flag');
        box(pen, '#f00', -4, -4, 4, 2);
      },
      { angles: 4 },
    );
    const picture = (quarters, flipped) => {
      painter.begin(0);
      painter.rect('#fff', 0, 0, 10, 10);
      painter
        .turned((quarters * Math.PI) / 2)
        .flipped(flipped)
        .draw(flag, 5, 5);
      return canvas.getContext('2d').getImageData(0, 0, 20, 20).data.join();
    };
    const poses = [0, 1, 2, 3].flatMap((quarters) => [false, true].map((flipped) => [quarters, flipped]));
    const atOnce = poses.map((pose) => picture(...pose));
    expect(baked).to.have.length(1);
    expect(new Set(atOnce).size).to.equal(8);
    poses.forEach(() => painter.bakeAhead());
    expect(baked).to.have.length(8);
    expect(poses.filter((pose, index) => picture(...pose) !== atOnce[index])).to.eql([]);
  });

  it('gives way before the new art is baked, so that both are never held', () => {
    show(0, 0, 1, 2);
    painter.begin(60);
    painter.prepare(() => painter.draw(large, 0, 0, 3));
    show(0, 0);
    expect(baked).to.eql([0, 1, 2, 0]);
  });

  it('gets no turned copy until there is room for it', () => {
    const wheel = art(600, 600, () => baked.push('wheel'), { angles: 4 });
    const turn = (seconds) => {
      painter.begin(seconds);
      painter.turned(Math.PI).draw(wheel, 0, 0);
      painter.bakeAhead();
    };
    show(0, 0, 1, 2);
    turn(1);
    turn(1);
    turn(1);
    expect(baked).to.eql([0, 1, 2, 'wheel']);
    turn(3);
    expect(baked).to.eql([0, 1, 2, 'wheel', 'wheel']);
  });

  it('is kept past the limit while it is in use', () => {
    for (let round = 0; round < 3; round++) show(1, 0, 1, 2, 3, 4);
    expect(baked).to.eql([0, 1, 2, 3, 4]);
  });
});
