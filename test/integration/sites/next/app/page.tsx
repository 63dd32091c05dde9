'use client';
import type { SpaceIsKey } from 'arcade-elements';
import { load } from 'arcade-elements/loader';
import { useEffect, useRef, useState } from 'react';

export default function Waiting() {
  const game = useRef<SpaceIsKey>(null);
  const terms = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState('');

  async function begin() {
    await load('space-is-key');
    game.current?.start({ focus: false });
  }

  useEffect(() => {
    async function admit() {
      if (!terms.current?.checked) throw new Error('Accept first');
      game.current?.setAttribute('seed', 'ticket');
    }
    const mounted = new AbortController();
    game.current?.addEventListener('game-before-start', (event) => event.waitUntil(admit()), mounted);
    game.current?.addEventListener(
      'game-over',
      ({ detail }) => setResult(`${detail.outcome} on ${detail.seed}`),
      mounted,
    );
    return () => mounted.abort();
  }, []);

  return (
    <main>
      <input id="note" onFocus={begin} />
      <button id="done" onClick={() => game.current?.stop({ heading: 'Report ready' })}>
        Done
      </button>
      <output>{result}</output>
      <space-is-key ref={game} time-limit={45}>
        <input ref={terms} id="terms" slot="start" type="checkbox" />
      </space-is-key>
    </main>
  );
}
