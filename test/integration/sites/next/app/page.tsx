'use client';
import type { SpaceIsKey } from 'arcade-elements';
import { load } from 'arcade-elements/loader';
import { useRef, useState } from 'react';

export default function Waiting() {
  const game = useRef<SpaceIsKey>(null);
  const [accepted, setAccepted] = useState(false);
  const [result, setResult] = useState('');

  async function begin() {
    await load('space-is-key');
    game.current?.start({ focus: false });
  }

  async function admit() {
    if (!accepted) throw new Error('Accept first');
    game.current?.setAttribute('seed', 'ticket');
  }

  return (
    <main>
      <input id="note" onFocus={begin} />
      <button id="done" onClick={() => game.current?.stop({ heading: 'Report ready' })}>
        Done
      </button>
      <output>{result}</output>
      <space-is-key
        ref={game}
        time-limit={45}
        ongame-before-start={(event) => event.waitUntil(admit())}
        ongame-over={({ detail }) => setResult(`${detail.outcome} on ${detail.seed}`)}
      >
        <input
          id="terms"
          slot="start"
          type="checkbox"
          onChange={({ target }) => setAccepted(target.checked)}
        />
      </space-is-key>
    </main>
  );
}
