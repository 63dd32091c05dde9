import { expect } from '@open-wc/testing';
import { clock, describeGames, inside, mount, settle, started } from '../support.js';

const MOST_FRAMES = 3000;

describeGames('art is baked in slices', (tag) => {
  const { workClock } = clock;
  /** Each step of baking now seems to take three milliseconds. */
  const slowDown = () => {
    let now = 0;
    clock.workClock = () => (now += 3);
  };
  afterEach(() => (clock.workClock = workClock));

  async function framesUntil(done, meanwhile) {
    let frames = 0;
    for (; !done(); frames++) {
      expect(frames).to.be.below(MOST_FRAMES);
      meanwhile?.();
      await clock.step();
    }
    return frames;
  }

  it('on arrival, and the canvas shows only once the picture is whole', async () => {
    slowDown();
    const canvas = inside(await mount(tag, 'width="300"'), 'canvas');
    expect(await framesUntil(() => !canvas.hidden)).to.be.above(3);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    expect(new Set(new Uint32Array(data.buffer)).size).to.be.above(50);
  });

  it('after a resize, while the old picture stays and the run waits', async () => {
    const game = await started(await mount(tag, 'width="400" time-limit="60" invincible'));
    const canvas = inside(game, 'canvas');
    const [picture, { width }] = [canvas.toDataURL(), canvas];
    slowDown();
    game.width = 320;
    await settle();
    const frames = await framesUntil(
      () => canvas.width < width,
      () => expect(canvas.toDataURL() === picture).to.equal(true),
    );
    expect(frames).to.be.above(3);
    expect(game.state).to.equal('playing');
  });
});

it('a run spends none of its time while it waits for art', async () => {
  const game = await started(await mount('plane-shooter', 'width="400" time-limit="60" invincible'));
  const { workClock } = clock;
  let now = 0;
  clock.workClock = () => (now += 100);
  game.width = 320;
  await settle();
  // One step of baking to a frame, and a twelfth of a second.
  await clock.step(30, 12);
  clock.workClock = workClock;
  expect(inside(game, '.clock').textContent.trim()).to.equal('1:00');
  await clock.step(30, 12);
  expect(inside(game, '.clock').textContent.trim()).to.equal('0:58');
});
