import { expect } from '@open-wc/testing';
import { next, openFrame, playIn } from '../frames.js';
import { click, describeGames, inside, page, settle } from '../support.js';

/** Counts a page's audio contexts. It runs before the game's script. */
const COUNT_CONTEXTS = `<script>window.contexts = [];
  window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this) } }</script>`;

describeGames('policies', (tag) => {
  const game = `<script src="/dist/${tag}.js" defer></script><${tag} width="300"></${tag}>`;

  it('plays in a sandbox, where reading localStorage throws', async () => {
    const play = `<script>addEventListener('game-ready', async ({ target }) => {
      target.start();
      for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
      target.stop();
      let stores = true;
      try { localStorage } catch { stores = false }
      parent.postMessage([target.state, target.best, stores, ...faults], '*');
    }); addEventListener('game-error', ({ detail }) => faults.push(detail.message))</script>`;
    const report = next(window, 'message');
    await openFrame(play + game, { sandbox: 'allow-scripts' });
    expect(await report).to.eql(['over', 0, false]);
  });

  it('plays where gamepads, full screen and sound are forbidden', async () => {
    const forbid = `<script>navigator.getGamepads = window.AudioContext = function () {
      throw new DOMException('Forbidden', 'SecurityError') };
      Object.defineProperty(document, 'fullscreenEnabled', { value: false })</script>`;
    const view = await openFrame(forbid + game);
    await click(page.firstChild, 0.9, 0.9);
    const element = await playIn(view, tag);
    expect([element.state, ...view.faults]).to.eql(['playing']);
    expect(inside(element, '[title="Full screen"]')).to.equal(null);
  });

  it('makes no audio context before a gesture, then one for all games, suspended while nothing plays', async () => {
    // A frame inherits the test page's earlier gestures.
    const noGesture = `<script>window.gestures = { hasBeenActive: false };
      Object.defineProperty(navigator, 'userActivation', { value: gestures })</script>`;
    const view = await openFrame(`${noGesture}${COUNT_CONTEXTS}${game}<${tag} width="300"></${tag}>`);
    const first = await playIn(view, tag);
    expect(view.contexts).to.have.length(0);
    view.gestures.hasBeenActive = true;
    await click(page.firstChild, 0.9, 0.9);
    first.start();
    first.nextElementSibling.start();
    await settle();
    first.start();
    expect(view.contexts).to.have.length(1);
    const asked = [];
    for (const name of ['suspend', 'resume']) view.contexts[0][name] = async () => asked.push(name);
    view.document.body.replaceChildren();
    expect(asked.at(-1)).to.equal('suspend');
  });
});
