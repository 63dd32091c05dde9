import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { readReplay } from '../../src/engine/replay/format.ts';
import { InputWriter } from '../../src/engine/replay/input-log.ts';
import { readInput } from '../../src/engine/replay/input-reader.ts';
import { verify } from '../../src/verify/index.ts';
import { SEEDED } from '../support/runs.js';
import { assemble, encodeInput, forge, seal, takeApart } from './forge.js';
import { games, played } from './games.js';
import { assertRefused } from './refusal.js';

const run = played('flappy-bird', {}, 30);
const replay = run.replay();
const check = (text) => verify(text, { game: 'flappy-bird', seed: 'test' });
const wrap = (text, lineBreak) => text.match(/.{1,60}/g).join(lineBreak);

describe('the format', () => {
  for (const { game, rules } of games) {
    it(`is URL-safe, and as documented, for ${game}`, () => {
      const run = played(game, { seed: 'a "b" \\ é 🌱 \ud800' }, 20);
      const text = run.replay();
      assert.equal(encodeURIComponent(text), text);
      const { setup, commandCount, input } = readReplay(text, [rules]);
      assert.deepEqual(setup, run.setup);
      assert.ok(commandCount > 0);
      const settings = Object.values(setup.settings);
      assert.equal(
        assemble({ ...setup, game, ticks: run.world.tick, count: commandCount, settings, input }),
        text,
      );
    });
  }

  it('keeps any commands with 32-bit arguments', () => {
    const commands = { 0: { args: [] }, 1: { args: ['a'] }, 2: { args: ['a', 'b'] } };
    const step = fc.tuple(fc.nat(5000), fc.array(fc.integer(), { maxLength: 2 }));
    const property = fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
      let tick = 0;
      const sent = steps.map(([wait, values]) => [(tick += wait), values.length, ...values]);
      const log = new InputWriter();
      for (const [tick, kind, ...values] of sent) log.write(tick, kind, values);
      assert.equal(log.toString(), encodeInput(sent));
      const heard = [...readInput({ commands }, log.toString(), log.count)];
      assert.deepEqual(
        heard.map(({ tick, name, values }) => [tick, Number(name), ...values]),
        sent,
      );
    });
    fc.assert(property, SEEDED);
  });
});

describe('a replay that has been through mail or an editor', () => {
  const FORMS = {
    'a trailing newline': `${replay}\n`,
    'a byte order mark and CRLF': `\ufeff${replay}\r\n`,
    'wrapped lines': wrap(replay, '\r\n'),
    'a quoted reply': `> > ${wrap(replay, '\n> > ')}`,
    "quoted-printable's line breaks": wrap(replay, '=\r\n'),
    'soft hyphens and zero-width spaces': wrap(replay, '\u00ad\u200b'),
    'the quotes of JSON': JSON.stringify(replay),
    'curly quotes': ` “${replay}” `,
    'a full stop after it': `${replay}.`,
  };
  for (const [name, text] of Object.entries(FORMS)) {
    it(`survives ${name}`, () => assert.equal(check(text).score, run.world.score));
  }
});

describe('a damaged replay', () => {
  it('is cut short wherever it is cut', () => {
    assertRefused(() => check(' \n'), 'cut-short', /empty/);
    for (let length = 1; length < replay.length; length++) {
      assertRefused(() => check(replay.slice(0, length)), 'cut-short', /cut short/);
    }
  });

  it('is refused whichever character is changed or lost', () => {
    for (let index = 4; index < replay.length; index++) {
      for (const character of ['', replay[index] === 'a' ? 'b' : 'a']) {
        const text = replay.slice(0, index) + character + replay.slice(index + 1);
        assert.throws(() => check(text), { name: 'ReplayError', message: /checksum|cut short/ });
      }
    }
  });

  const { settings, count } = takeApart(replay);
  const CASES = [
    ['nothing', undefined, 'malformed', /missing, or is not a string/],
    ["the event's whole detail", { replay }, 'malformed', /not a string/],
    ['a web page', '<!doctype html>', 'malformed', /start is not "ae1\."/],
    ['a lost first line', replay.slice(60), 'malformed', /start/],
    ['markup inside', `${replay.slice(0, 9)}<b${replay.slice(9)}`, 'malformed', /character 10 /],
    ['two replays', `${replay}\n${replay}`, 'malformed', /checksum/],
    ['text after it', `${replay}..more`, 'malformed', /checksum/],
    ['a later format', 'ae2.whatever~comes', 'newer-format', /newer format/],
    ['a later edition', forge(replay, { edition: 999 }), 'newer-format', /newer edition/],
    ['a later setting', forge(replay, { settings: [...settings, 1] }), 'newer-format', /newer edition/],
    ['an unknown game', forge(replay, { game: 'constructor' }), 'other-settings', /another game/],
    ['a header that is not JSON', seal('ae1.AAAA.'), 'malformed', /header/],
    ['edition 0', forge(replay, { edition: 0 }), 'malformed', /edition/],
    ['a negative length', forge(replay, { ticks: -1 }), 'malformed', /header/],
    ['a seed that no tag could give', forge(replay, { seed: 'x'.repeat(3001) }), 'malformed', /header/],
    ['an unknown difficulty', forge(replay, { difficulty: 'toString' }), 'malformed', /difficulty/],
    ['a setting out of range', forge(replay, { settings: [0.01] }), 'malformed', /speed/],
    ['a setting of another type', forge(replay, { settings: [1, 'false'] }), 'malformed', /invincible/],
    ['more commands than it holds', forge(replay, { count: count + 9 }), 'malformed', /input/],
    ['an unknown command', forge(replay, { commands: [[0, 99]] }), 'malformed', /input/],
    ['a command after the end', forge(replay, { ticks: 5, commands: [[6, 0]] }), 'malformed', /input/],
    [
      'time running backwards',
      forge(replay, { commands: [5, 4].map((tick) => [tick, 0]) }),
      'malformed',
      /input/,
    ],
    ['an endless number', forge(replay, { input: 'A'.repeat(99) + '_'.repeat(999) }), 'malformed', /input/],
  ];
  for (const [name, text, code, message] of CASES) {
    it(`names the cause of ${name}`, () => assertRefused(() => check(text), code, message));
  }
});
