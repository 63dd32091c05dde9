// The text around a run's input: a format's letters and version, a header, the input and a checksum, joined by
// full stops.
import { hash } from '../random.js';
import { BitWriter } from './bits.js';

export const BITS_PER_CHARACTER = 7;
export const CHECKSUM_LENGTH = 7;

export interface Format {
  readonly letters: string;
  readonly version: number;
}

export function checksum(body: string): string {
  return hash(body).toString(36).padStart(CHECKSUM_LENGTH, '0');
}

function writeHeader(fields: unknown[]): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const bits = new BitWriter();
  for (const character of JSON.stringify(fields).replace(/[^ -~]/g, escape)) {
    bits.write(character.charCodeAt(0), BITS_PER_CHARACTER);
  }
  return bits.toString();
}

export function seal({ letters, version }: Format, header: unknown[], input: string): string {
  const body = `${letters}${version}.${writeHeader(header)}.${input}`;
  return `${body}.${checksum(body)}`;
}
