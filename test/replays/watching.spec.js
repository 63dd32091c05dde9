import { expect } from '@open-wc/testing';
import { verify } from '../../src/verify/index.ts';
import {
  click,
  clock,
  describeGames,
  events,
  heard,
  inside,
  mount,
  part,
  press,
  started,
} from '../browser/support.js';
import { played } from './games.js';

/** Frames of a tenth of a second or more would count as stalls. */
const RATE = 12;

/** Plays frames until the game is no longer playing, and gives the seconds that they took. */
async function secondsToEnd(game) {
  let frames = 0;
  for (; game.state === 'playing' && frames < 60 * RATE; frames++) await clock.step(1, RATE);
  return frames / RATE;
}

describeGames('Watching a replay', (tag) => {
  const SECONDS = 16;
  const run = played(tag, { difficulty: 'easy' }, SECONDS);
  const replay = run.replay();
  const watch = async () => started(await mount(tag, `muted width="280" replay="${replay}"`));

  it('shows the run under its own rules, marked as a replay, and rewards nobody for it', async () => {
    const game = await watch();
    expect(part(game, 'replay').textContent).to.contain('Replay');
    for (const key of [' ', 'ArrowLeft', 'x']) await press(key);
    expect(await secondsToEnd(game)).to.be.closeTo(SECONDS, 0.5);
    expect(run.world.score).to.be.above(0);
    expect(heard('game-start')).to.have.length(1);
    expect(heard('game-start')[0]).to.include({ watching: true, seed: 'test', difficulty: 'easy' });
    expect(heard('replay-end')).to.deep.equal([{ type: 'replay-end', game: tag, score: run.world.score }]);
    expect([...heard('score'), ...heard('game-over')]).to.deep.equal([]);
    expect([game.best, localStorage.length]).to.deep.equal([0, 0]);
    expect(inside(game, 'slot[name="game-over"]')).to.equal(null);
  });

  it('pauses, and fast-forwards by key and by button to the same end', async () => {
    const game = await watch();
    await press('p');
    await clock.step(2 * SECONDS * RATE, RATE);
    expect(game.state).to.equal('paused');
    await press('p');
    await press('f');
    await click(part(game, 'replay').querySelector('button'));
    expect(part(game, 'replay').textContent).to.contain('4×');
    expect(await secondsToEnd(game)).to.be.closeTo(SECONDS / 4, 0.5);
    expect(heard('replay-end')[0].score).to.equal(run.world.score);
  });

  it('raises no game-over when it is stopped', async () => {
    const game = await watch();
    game.stop();
    expect(events.map(({ type }) => type).slice(-2)).to.deep.equal(['game-start', 'replay-end']);
  });

  it("lets the viewer play a run of their own, under the tag's rules", async () => {
    const game = await mount(tag, `muted replay="${replay}"`);
    await click(
      [...game.shadowRoot.querySelectorAll('button')].find((button) => button.textContent.trim() === 'Play'),
    );
    game.stop();
    const [{ seed, replay: own }] = heard('game-over');
    expect(seed).to.not.equal('test');
    expect(verify(own, { game: tag, seed }).difficulty).to.equal('normal');
    await game.updateComplete;
    expect(game.shadowRoot.querySelector('[part~="primary-button"]').textContent.trim()).to.equal(
      'Play again',
    );
  });

  it('says why it cannot show a replay, and stays playable', async () => {
    const other = played(tag === 'flappy-bird' ? 'space-is-key' : 'flappy-bird', {}, 1).replay();
    for (const [text, reason] of [
      [replay.slice(0, -9), 'cut short'],
      [other, 'another game'],
    ]) {
      const game = await started(await mount(tag, `muted replay="${text}"`));
      expect(heard('game-error').at(-1)).to.include({ code: 'bad-replay', attribute: 'replay' });
      expect(heard('game-error').at(-1).message).to.contain(reason);
      expect(heard('game-start').at(-1).watching).to.equal(false);
      game.remove();
    }
  });
});
