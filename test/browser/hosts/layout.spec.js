import { expect } from '@open-wc/testing';
import { clock, describeGames, heard, inside, mount, page, part, settle, show, started } from '../support.js';

const boxOf = (element) => element.getBoundingClientRect();
const ratioOf = (element) => boxOf(element).width / boxOf(element).height;

/** The size and text style of everything that a game shows. */
function looks(game) {
  const { left, top } = boxOf(part(game, 'frame'));
  return [...game.shadowRoot.querySelectorAll('.frame [part]')].map((element) => {
    const { font, color, letterSpacing, textTransform, textAlign, textIndent } = getComputedStyle(element);
    const places = [element.offsetWidth, element.offsetHeight];
    if (element.matches('button')) places.push(boxOf(element).left - left, boxOf(element).top - top);
    return [places.map(Math.round), font, color, letterSpacing, textTransform, textAlign, textIndent].join();
  });
}

describeGames('layout', (tag) => {
  /** Checks that the field is inside `container`, undistorted, sharp and still. */
  async function expectToFit(game, container = game) {
    const canvas = inside(game, 'canvas');
    const field = boxOf(canvas);
    const room = boxOf(container);
    expect(field.width).to.be.above(100);
    expect(field.right).to.be.at.most(room.right + 1);
    expect(field.bottom).to.be.at.most(room.bottom + 1);
    expect(canvas.width).to.be.closeTo(field.width * devicePixelRatio, 1);
    expect(canvas.height).to.be.closeTo(field.height * devicePixelRatio, 1);
    await settle();
    expect(boxOf(canvas).toJSON()).to.eql(field.toJSON());
    expect(heard('game-error')).to.be.empty;
  }

  for (const [place, style] of [
    ['a 280 px column', 'width: 280px'],
    ['a flex row', 'display: flex; width: 400px'],
    ['a flex column', 'display: flex; flex-direction: column; width: 400px'],
    ['a centring grid', 'display: grid; place-items: center; width: 300px'],
    ['a grid of equal columns', 'display: grid; grid-template-columns: 1fr 1fr; width: 600px'],
    ['a float', 'float: left'],
    ['a table cell', 'display: table-cell'],
    ['an inline block', 'display: inline-block; max-width: 300px'],
    ['text in columns', 'columns: 2; width: 700px'],
  ]) {
    it(`fits ${place}`, async () => {
      await expectToFit(await show(`<div style="${style}"><${tag}></${tag}></div>`), page.firstChild);
    });
  }

  it('stretches its picture while its size is dragged, and draws it sharp once that stops', async () => {
    const game = await started(await mount(tag, 'width="300"'));
    game.pause();
    const canvas = inside(game, 'canvas');
    const widths = new Set();
    for (let width = 290; width >= 240; width -= 10) {
      game.width = width;
      await settle();
      widths.add(canvas.width);
    }
    expect(widths.size).to.equal(1);
    await clock.step(20);
    expect(canvas.width).to.be.closeTo(canvas.clientWidth * devicePixelRatio, 1);
    expect(clock.waiting).to.equal(0);
  });

  it('is never taller than the viewport', async () => {
    expect(boxOf(await mount(tag)).height).to.be.within(300, innerHeight);
  });

  it('keeps its proportions in a box of both width and height', async () => {
    const ratio = ratioOf(await mount(tag));
    page.replaceChildren();
    const game = await mount(tag, 'width="750" height="420"');
    expect(boxOf(game)).to.include({ width: 750, height: 420 });
    expect(ratioOf(inside(game, 'canvas'))).to.be.closeTo(ratio, 0.01);
    await expectToFit(game);
  });

  it("keeps within the page's max-height, and leaves what follows its clicks", async () => {
    const game = await show(`<${tag} style="width: 340px; max-height: 200px"></${tag}><p>Next</p>`);
    const { left, top } = boxOf(game.nextElementSibling);
    expect(boxOf(game).height).to.equal(200);
    expect(document.elementFromPoint(left + 5, top + 5)).to.equal(game.nextElementSibling);
    await expectToFit(game);
  });

  it('takes a width, a percentage or a height at once, and CSS wins', async () => {
    const game = await show(`<div style="width: 1000px"><${tag} width="70%"></${tag}></div>`);
    const sizes = [boxOf(game).width];
    for (const [change, side] of [
      [() => (game.width = 640), 'width'],
      [() => Object.assign(game, { width: null, height: 450 }), 'height'],
      [() => (game.style.height = '420px'), 'height'],
    ]) {
      // A rest between changes, or they would be one drag.
      await clock.step(4, 12);
      change();
      await settle();
      await expectToFit(game);
      sizes.push(Math.round(boxOf(inside(game, 'canvas'))[side]));
    }
    expect(sizes).to.eql([700, 640, 450, 420]);
  });

  for (const [place, markup, reveal] of [
    ['display: none', '<div hidden>GAME</div>', (box) => (box.hidden = false)],
    ['closed details', '<details><summary>More</summary>GAME</details>', (box) => (box.open = true)],
    ['a closed dialog', '<dialog>GAME</dialog>', (box) => box.showModal()],
  ]) {
    it(`draws at the right size once shown, from ${place}`, async () => {
      const game = await show(markup.replace('GAME', `<${tag} width="200"></${tag}>`));
      await clock.step(2);
      expect(clock.waiting).to.equal(0);
      reveal(page.firstChild);
      await settle();
      await expectToFit(game);
      expect(boxOf(game).width).to.equal(200);
    });
  }

  it('looks the same right to left, under resets, a huge line height and a 10 px root font', async () => {
    const game = await mount(tag, 'width="340"');
    const before = looks(game);
    page.dir = 'rtl';
    await show(`<style>
      html { font-size: 10px }
      main, main * { box-sizing: content-box; margin: 0; font: italic 30px / 5 serif; color: red !important;
        letter-spacing: 9px; text-transform: uppercase; text-align: right; text-indent: 5em; white-space: pre }
    </style>`);
    expect(looks(game)).to.eql(before);
    await expectToFit(game);
  });
});
