import { expect } from '@open-wc/testing';
import { bake, PLAIN } from '../../../src/browser/bake.ts';
import { headArts, headOf, turns } from '../../../src/games/tower-defense/art/towers.ts';
import { SPECIALITIES, TOWER_KINDS } from '../../../src/games/tower-defense/rules/kinds.ts';

/** A baked copy's area and the part of it that is painted, in pixels. */
function measure(art, angle) {
  const { image, width, height } = bake(art, 4, 0, angle, PLAIN).next().value;
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  let ink = 0;
  for (let alpha = 3; alpha < data.length; alpha += 4) ink += data[alpha] / 255;
  return { area: width * height, ink };
}

describe("a tower's turned head", () => {
  for (const kind of TOWER_KINDS.filter(turns)) {
    it(`is baked without its corners, and loses nothing: ${kind}`, () => {
      const specials = SPECIALITIES[kind].map((speciality) =>
        headOf({ pictures: new Map() }, { design: { kind }, level: { speciality } }),
      );
      for (const head of [...headArts(kind), ...specials]) {
        for (const angle of [0.25, 0.5, 0.75, 1, 1.25]) {
          const [tight, whole] = [head, { ...head, round: false }].map((art) => measure(art, angle));
          expect(tight.area).to.be.below(whole.area);
          expect(tight.ink / whole.ink).to.be.closeTo(1, 0.003);
        }
      }
    });
  }
});
