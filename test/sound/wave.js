const RATE = 8000;

/** A WAV file of silence, with one byte to a sample. */
export function wave(seconds) {
  const samples = seconds * RATE;
  const file = Buffer.alloc(44 + samples, 128);
  file.write('RIFF....WAVEfmt ', 0);
  file.write('data', 36);
  const words = { 4: 36 + samples, 16: 16, 20: 0x10001, 24: RATE, 28: RATE, 32: 0x80001, 40: samples };
  for (const [at, word] of Object.entries(words)) file.writeUInt32LE(word, Number(at));
  return file;
}
