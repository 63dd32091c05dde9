import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { readAddress } from '../../src/browser/pictures/address.ts';
import { FileError } from '../../src/browser/files/error.ts';

const PAGE = 'https://example.com/blog/post.html';
const CAT = 'https://example.com/blog/cat.gif';
const read = (text) => readAddress(text, PAGE);

describe("a sprite's address", () => {
  for (const [pasted, url] of [
    ['cat.gif', CAT],
    [' \u201ccat.gif\u201d\n', CAT],
    ['url("cat.gif");', CAT],
    [`<${CAT}>`, CAT],
    ['..\\blog\\cat.gif', CAT],
    ['//example.com/blog/cat.gif', CAT],
    ['www.example.com/cat.gif', 'https://www.example.com/cat.gif'],
    ['www.gif', 'https://example.com/blog/www.gif'],
    ['my cat (1).gif', 'https://example.com/blog/my%20cat%20(1).gif'],
    ['cat.gif?w=1&amp;h=2&#038;v=3', `${CAT}?w=1&h=2&v=3`],
    ['icons.svg#cat', 'https://example.com/blog/icons.svg#cat'],
    ['data:image/svg+xml,<svg fill="#f00"/>', 'data:image/svg+xml,<svg fill="%23f00"/>'],
    ['blob:https://example.com/1234', 'blob:https://example.com/1234'],
  ]) {
    it(`reads ${JSON.stringify(pasted)}`, () =>
      assert.deepEqual(read(pasted), { url, columns: 1, rows: 1, frames: 1, ms: undefined }));
  }

  for (const strip of [
    '#frames=8&ms=40',
    '#ms=40&frames=8',
    '#frames=8&amp;ms=40',
    ' # Frames = 8, MS = 40ms',
    '#frames=8 ms=40',
    '#frames=8#ms=40',
  ]) {
    it(`reads the strip ${strip}`, () =>
      assert.deepEqual(read(`cat.gif${strip}`), { url: CAT, columns: 8, rows: 1, frames: 8, ms: 40 }));
  }

  it('reads upright, alone or among other options', () => {
    for (const options of ['#upright', '#Upright&frames=8', '#frames=8&upright']) {
      const { url, upright } = read(`cat.gif${options}`);
      assert.deepEqual([url, upright], [CAT, true]);
    }
  });

  for (const [sheet, columns, rows, frames] of [
    ['#columns=5&rows=4', 5, 4, 20],
    ['#Rows: 4, Cols: 5', 5, 4, 20],
    ['#columns=5&rows=5&frames=18', 5, 5, 18],
    ['#columns=5&frames=18', 5, 4, 18],
    ['#frames=18&rows=4', 5, 4, 18],
    ['#rows=8', 1, 8, 8],
    ['#columns=8', 8, 1, 8],
  ]) {
    it(`reads the sheet ${sheet}`, () =>
      assert.deepEqual(read(`cat.gif${sheet}`), { url: CAT, columns, rows, frames, ms: undefined }));
  }

  it('names a grid that cannot be', () => {
    assert.throws(() => read('cat.gif#columns=0&rows=5'), /columns must be from 1/);
    assert.throws(
      () => read('cat.gif#columns=2&rows=2&frames=5'),
      /5 frames do not fit 2 columns and 2 rows/,
    );
    assert.throws(() => read('cat.gif#columns=100&rows=100'), /more than 5,000 frames/);
  });

  it("is on the page's site in a blob: frame", () => {
    const inFrame = (text) => readAddress(text, 'blob:https://example.com/1234').url;
    assert.deepEqual(['/blog/cat.gif', '//example.com/blog/cat.gif', CAT].map(inFrame), [CAT, CAT, CAT]);
  });

  it('names a strip option that is out of range', () => {
    for (const count of ['0', 'eight', '', '5001']) {
      assert.throws(() => read(`cat.gif#frames=${count}`), /frames must be from 1 to 5000/);
    }
    assert.throws(() => read('cat.gif#frames=2&ms=-1'), /ms must be from 1 to 60000/);
  });

  it("refuses a path on the author's computer, unless the page is there too", () => {
    for (const text of [
      'C:\\Users\\me\\cat.gif',
      'file:///home/cat.gif',
      'javascript:alert(1)',
      'https://',
    ]) {
      assert.throws(() => read(text), /not a web address/);
    }
    assert.equal(readAddress('cat.gif', 'file:///site/index.html').url, 'file:///site/cat.gif');
  });

  it('reads any text as an address or a clear error', () => {
    const pieces = fc.constantFrom(
      '#',
      'frames',
      'rows',
      'columns',
      'ms',
      '=',
      '&',
      '8',
      'url(',
      ')',
      'data:',
      '/',
      ' ',
      '%',
    );
    fc.assert(
      fc.property(fc.array(fc.oneof(pieces, fc.string())), (parts) => {
        try {
          const { url, frames, columns, rows } = read(parts.join(''));
          assert.ok(URL.canParse(url) && Number.isInteger(frames) && frames >= 1 && frames <= columns * rows);
        } catch (error) {
          if (!(error instanceof FileError)) throw error;
        }
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
