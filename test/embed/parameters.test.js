import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { askedGame, readParameters } from '../../src/embed/parameters.ts';

const NAMES = ['difficulty', 'seed', 'muted', 'pipe-speed', 'sprite-bird', 'sprite-pipe', 'replay'];
const read = (rest) => Object.fromEntries(readParameters(`https://a.test/b&seed=c/embed.html${rest}`, NAMES));

it('reads the query and the fragment, and lets the fragment win', () => {
  assert.deepEqual(read('?seed=a&muted&difficulty=easy#difficulty=hard&replay=AbC-_'), {
    seed: 'a',
    muted: '',
    difficulty: 'hard',
    replay: 'AbC-_',
  });
  assert.deepEqual(read('#?seed=a'), { seed: 'a' });
  assert.deepEqual(read(''), {});
});

it('keeps a palette whole though its number signs are not encoded', () => {
  const paletteIn = (rest) => readParameters(`embed.html${rest}`, ['palette', 'seed']).get('palette').trim();
  assert.equal(paletteIn('?palette=#00704a%20#f3e5d0%20gold&seed=a'), '#00704a  #f3e5d0 gold');
  assert.equal(paletteIn('?palette=teal,#fff#seed=a'), 'teal, #fff');
});

it('passes only known names', () => {
  assert.deepEqual(read('?onclick=x&style=y&__proto__=z&seed=a&utm_source=b&frames=2'), { seed: 'a' });
});

it('reads an address as people and editors write it', () => {
  for (const and of ['&amp;', '&AMP;', '&#038;', '&#38;', '&amp;amp;', '&&']) {
    for (const name of ['pipe-speed', 'pipeSpeed', 'Pipe_Speed', '%20pipe%E2%80%93speed']) {
      assert.deepEqual(read(`?seed=a${and}${name}=100`), { seed: 'a', 'pipe-speed': '100' }, and + name);
    }
  }
  assert.equal(askedGame('embed.html?GAME=%E2%80%9Cflappy-bird%E2%80%9D%20'), 'flappy-bird');
});

it("keeps the query and the strip options of a sprite's URL that was not encoded", () => {
  assert.deepEqual(read('?sprite-bird=a.png#columns=5&rows=4'), { 'sprite-bird': 'a.png#columns=5&rows=4' });
  assert.deepEqual(read('?sprite-bird=a.png#frames=8&ms=40&sprite-pipe=b?w=1&sig=x%2B&seed=c&h=2'), {
    'sprite-bird': 'a.png#frames=8&ms=40',
    'sprite-pipe': 'b?w=1&sig=x%2B',
    seed: 'c',
  });
  assert.deepEqual(read('?sprite-bird=a.gif&fbclid=1'), { 'sprite-bird': 'a.gif' });
});

it('keeps a colour whose # was not encoded', () => {
  const given = readParameters('?--arcade-accent=#f80&arcade-ink=%23123456', [
    '--arcade-accent',
    '--arcade-ink',
  ]);
  assert.deepEqual([...given.values()], ['#f80', '#123456']);
});

it('gives back whatever URLSearchParams has encoded', () => {
  const values = fc.dictionary(fc.constantFrom(...NAMES), fc.string({ unit: 'binary' }), {
    noNullPrototype: true,
  });
  fc.assert(
    fc.property(values, fc.constantFrom('?', '#'), (given, mark) => {
      assert.deepEqual(read(mark + new URLSearchParams(given)), given);
    }),
    { seed: 1 },
  );
});
