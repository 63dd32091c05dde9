import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { Store } from '../../../src/browser/storage.ts';
import { clock, describeGames, heard, mount, positionIn, settle, show, started } from '../support.js';

const lookAway = () => sendMouse({ type: 'move', position: [700, 20] });
const animating = (game) => game.shadowRoot.getAnimations().some((each) => each.playState === 'running');

describeGames('rest', (tag) => {
  beforeEach(lookAway);

  it('moves on the title for five seconds, and again under the pointer', async () => {
    const game = await mount(tag, 'width="300"');
    await clock.step(50, 11);
    expect(clock.waiting).to.equal(1);
    await clock.step(7, 11);
    expect(clock.waiting).to.equal(0);
    expect(animating(game)).to.equal(false);
    await sendMouse({ type: 'move', position: positionIn(game) });
    await clock.step(70, 11);
    expect(clock.waiting).to.equal(1);
  });

  it('animates a title only once it is in view', async () => {
    const game = await show(`<div style="height: 4000px"></div><${tag}></${tag}>`);
    expect(animating(game)).to.equal(false);
    game.scrollIntoView();
    await settle();
    expect(animating(game)).to.equal(true);
  });

  it('holds no frame callback when paused or over', async () => {
    const game = await started(await mount(tag, 'width="300"'));
    game.pause();
    await settle();
    expect(clock.waiting).to.equal(0);
    game.stop();
    await clock.step(20, 11);
    expect(clock.waiting).to.equal(0);
  });

  it('wakes for stored data only if that is its own', async () => {
    const game = await started(await mount(tag, 'width="300"'));
    game.pause();
    await settle();
    const wakes = async (action) => {
      action();
      const woken = clock.waiting > 0;
      await settle();
      return woken;
    };
    const write = (path) => wakes(() => new Store(() => '').item(path, { fits: () => true }).write([]));
    const fromOtherTab = (key) => wakes(() => dispatchEvent(new StorageEvent('storage', { key })));
    expect(await write(['best', 'another-game'])).to.equal(false);
    expect(await fromOtherTab(`cart:"${tag}"`)).to.equal(false);
    expect(await write(['best', tag])).to.equal(true);
    expect(await write(['preferences'])).to.equal(true);
    expect(await fromOtherTab(null)).to.equal(true);
  });

  it('pauses out of view, and resumes only when asked', async () => {
    const game = await started(await show(`<${tag}></${tag}><div style="height: 4000px"></div>`));
    scrollTo(0, 2000);
    await settle();
    expect(clock.waiting).to.equal(0);
    scrollTo(0, 0);
    await settle();
    expect(game.state).to.equal('paused');
    expect(heard('game-pause').map(({ reason }) => reason)).to.eql(['hidden']);
  });

  it('pauses when the tab is hidden', async () => {
    await started(await mount(tag));
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
    expect(heard('game-pause').map(({ reason }) => reason)).to.eql(['hidden']);
  });

  it('drops the time of a stall', async () => {
    const game = await started(await mount(tag));
    await clock.step(1, 0.2);
    game.stop();
    expect(heard('game-over')[0].durationMs).to.be.below(100);
  });
});
