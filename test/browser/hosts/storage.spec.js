import { expect } from '@open-wc/testing';
import { playUntil } from '../moves.js';
import { describeGames, heard, mount, page, started } from '../support.js';

let names = 0;

describeGames('the best score', (tag) => {
  let attributes;
  beforeEach(() => (attributes = `invincible speed="2" width="200" storage="test-${++names}"`));

  async function score(more = '') {
    const game = await playUntil(await started(await mount(tag, `${more} ${attributes}`)));
    game.stop();
    game.remove();
    return game.score;
  }

  async function bestOf(more = '') {
    const { best } = await mount(tag, `${more} ${attributes}`);
    page.replaceChildren();
    return best;
  }

  const bestKey = () => Object.keys(localStorage).find((key) => key.includes('"best"'));

  it('is kept for each difficulty, set of overrides and storage name', async () => {
    const points = await score();
    expect(JSON.parse(localStorage.getItem(bestKey()))).to.eql([1, points]);
    expect(await bestOf()).to.equal(points);
    for (const other of ['difficulty="hard"', 'speed="1"', 'storage="other"'])
      expect(await bestOf(other)).to.equal(0);
  });

  it('is kept when the page closes in the middle of a run', async () => {
    const game = await playUntil(await started(await mount(tag, attributes)));
    expect(JSON.parse(localStorage.getItem(bestKey()))).to.eql([1, game.score]);
  });

  it('is not saved with storage="none", which never touches storage', async () => {
    const real = Object.getOwnPropertyDescriptor(window, 'localStorage');
    let accesses = 0;
    Object.defineProperty(window, 'localStorage', { configurable: true, get: () => void accesses++ });
    await score('storage=" None "').finally(() => Object.defineProperty(window, 'localStorage', real));
    expect(accesses).to.equal(0);
    expect(await bestOf('storage="none"')).to.equal(0);
  });

  it('gives way to a higher one from another tab', async () => {
    const game = await playUntil(await started(await mount(tag, attributes)));
    localStorage.setItem(bestKey(), '[1,99999]');
    game.stop();
    expect(heard('game-over')[0]).to.include({ best: 99999, newBest: false });
    expect(localStorage.getItem(bestKey())).to.equal('[1,99999]');
  });

  it('replaces a damaged item, and leaves a newer format untouched', async () => {
    await score();
    const key = bestKey();
    localStorage.setItem(key, '[1,4');
    const points = await score();
    expect(localStorage.getItem(key)).to.equal(`[1,${points}]`);
    localStorage.setItem(key, '[2,{"newer":5}]');
    expect(await score()).to.equal(await bestOf());
    expect(localStorage.getItem(key)).to.equal('[2,{"newer":5}]');
  });

  it('is kept and saved once storage="none" is taken off', async () => {
    const game = await playUntil(await started(await mount(tag, `storage="none" ${attributes}`)));
    game.stop();
    game.removeAttribute('storage');
    await game.updateComplete;
    expect(JSON.parse(localStorage.getItem(bestKey()))).to.eql([1, game.score]);
    expect(game.best).to.equal(game.score);
  });

  it('lasts for the visit when storage is full', async () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => expect.fail('full');
    const points = await score().finally(() => (Storage.prototype.setItem = setItem));
    expect(await bestOf()).to.equal(points);
    expect(heard('game-error')).to.be.empty;
  });
});
