import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { BitReader } from '../../src/engine/replay/bit-reader.ts';
import { BitWriter } from '../../src/engine/replay/bits.ts';
import { always } from './property.js';

describe('bits', () => {
  it('are packed as base64url packs them', () => {
    always(fc.uint8Array(), (bytes) => {
      const writer = new BitWriter();
      for (const byte of bytes) writer.write(byte, 8);
      assert.equal(writer.toString(), Buffer.from(bytes).toString('base64url'));
      const reader = new BitReader(writer.toString());
      assert.deepEqual(
        bytes.map(() => reader.read(8)),
        bytes,
      );
    });
  });

  it('keep any difference between two 32-bit numbers', () => {
    const widest = 2 ** 32 - 1;
    always(fc.array(fc.integer({ min: -widest, max: widest })), (drawn) => {
      const numbers = [0, widest, -widest, ...drawn];
      const writer = new BitWriter();
      for (const number of numbers) writer.writeNumber(number);
      const reader = new BitReader(writer.toString());
      assert.deepEqual(
        numbers.map(() => reader.readNumber()),
        numbers,
      );
      assert.throws(() => reader.readNumber(), { code: 'malformed' });
    });
  });
});
