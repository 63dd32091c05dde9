import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { read } from '../../../src/engine/settings.ts';
import { rules } from '../../../src/games/space-is-key/rules/index.ts';
import {
  LevelsError,
  LIMITS,
  readLevels,
  writeLevels,
} from '../../../src/games/space-is-key/rules/notation.ts';
import { isBlock, KINDS, usualPiece } from '../../../src/games/space-is-key/rules/pieces.ts';
import { SEEDED } from '../../support/runs.js';

const piece = fc
  .record({
    kind: fc.constantFrom(...KINDS),
    x: fc.integer({ min: 0, max: 400 }),
    width: fc.integer({ min: 10, max: 150 }),
    height: fc.integer({ min: 10, max: 100 }),
  })
  .map((made) => ({ ...made, height: isBlock(made.kind) ? made.height : usualPiece(made.kind, 0).height }));
const rows = fc.array(fc.array(piece, { maxLength: LIMITS.piecesPerRow }), { minLength: 1 });

describe('the levels notation', () => {
  it('reads pieces, with usual sizes where none are given', () => {
    assert.deepEqual(readLevels('block 200, pop 380 w40 h10 / roof 250, fast 300 / empty'), [
      [
        { kind: 'block', x: 200, width: 20, height: 20 },
        { kind: 'pop', x: 380, width: 40, height: 10 },
      ],
      [
        { kind: 'roof', x: 250, width: 60, height: 70 },
        { kind: 'fast', x: 300, width: 250, height: 100 },
      ],
      [],
    ]);
  });

  it('reads back what it writes, and writes nothing that an editor rewrites', () => {
    fc.assert(
      fc.property(rows, (made) => {
        const text = writeLevels(made);
        assert.deepEqual(readLevels(text), made);
        assert.doesNotMatch(text, /[^a-z\d ,/]| {2}|\dx\d/);
      }),
      SEEDED,
    );
  });

  for (const typed of [
    '  Block 200 ,BLOCK 380 W40 H10/roof 250 / ',
    '\u201cblock\u00a0200, block 380 w40 h10 / roof 250\u201d',
    'block 200 block 380 h10 w40\r\n\r\nroof 250\r\n',
    'block 200px, block 380 width=40px height: 10; roof 250',
    'block\uff12\uff10\uff10\uff0cblock380w40h10\uff0froof 250',
    'block 200\u3001block 380, w 40, h 10 | roof 250 w60',
  ]) {
    it(`understands ${JSON.stringify(typed)}`, () => {
      assert.equal(read(rules.settings.levels, typed), 'block 200, block 380 w40 h10 / roof 250');
    });
  }

  for (const [typed, row, position, problem] of [
    ['block 200 / block 100, blok 300', 2, 2, /"blok 300" is not understood/],
    ['block 200, roof', 1, 2, /"roof"/],
    ['block 200 40, roof 300', 1, 1, /"40"/],
    ['block 200 q40', 1, 1, /"q40"/],
    ['block 200.5', 1, 1, /whole numbers/],
    ['block -20', 1, 1, /whole numbers/],
    ['w40', 1, 1, /"w40"/],
    ['empty / block 100, block 540', 2, 2, /end by 550/],
    ['slow 600', 1, 1, /end by 550/],
    ['block 200 w2', 1, 1, /at least 10/],
    ['block 200 h101', 1, 1, /at most 100/],
    ['fast 200 h20', 1, 1, /fast takes no h/],
    ['spring 200 h20', 1, 1, /spring takes no h/],
    ['block 200,'.repeat(13), 1, 13, /at most 12 pieces/],
    ['empty/'.repeat(151), 151, 1, /at most 150 rows/],
  ]) {
    it(`names the row and position of the mistake in "${typed.slice(0, 40)}"`, () => {
      assert.throws(() => readLevels(typed), { row, position, problem });
      assert.throws(() => read(rules.settings.levels, typed), RegExp(`Row ${row}, position ${position}: `));
    });
  }

  it('accepts the longest text that it can write', () => {
    const row = Array(LIMITS.piecesPerRow).fill({ kind: 'bounce', x: 100, width: 100, height: 100 });
    const text = writeLevels(Array(LIMITS.rows).fill(row));
    assert.equal(read(rules.settings.levels, text), text);
  });

  it('refuses text with no rows, or past the limit', () => {
    assert.throws(() => read(rules.settings.levels, '/'), /It takes rows/);
    assert.throws(() => read(rules.settings.levels, 'b'.repeat(40_001)), /longer than 40000/);
  });

  it('answers any text with rows or a mistake', () => {
    const word = fc.constantFrom(...KINDS, 'w', 'h', ' ', ',', '/', '20', '300', '.', 'empty');
    fc.assert(
      fc.property(fc.array(fc.oneof(word, word, fc.string({ maxLength: 2 }))), (words) => {
        try {
          const found = readLevels(words.join(''));
          assert.deepEqual(readLevels(writeLevels(found)), found);
        } catch (error) {
          if (!(error instanceof LevelsError)) throw error;
        }
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});
