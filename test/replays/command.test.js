import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { after, describe, it } from 'node:test';
import { verify } from '../../src/verify/index.ts';
import { COMMAND, runCommand } from './command.js';
import { played } from './games.js';

const folder = mkdtempSync(join(tmpdir(), 'replays-'));
after(() => rmSync(folder, { recursive: true }));

const replay = played('flappy-bird').replay();
const result = verify(replay, { game: 'flappy-bird', seed: 'test' });
const file = join(folder, 'my run.txt');
writeFileSync(file, `\ufeff${replay.match(/.{1,40}/g).join('\r\n')}\r\n`);

describe('arcade-elements verify', () => {
  it('can be run by a shell', () => assert.match(readFileSync(COMMAND, 'utf8'), /^#!\/usr\/bin\/env node\n/));

  it('prints what verify gives, for a file or standard input', () => {
    for (const [args, input] of [
      [[file, '--any-seed']],
      [['--seed', 'test'], `${replay}\n`],
      [['-', '--game', 'flappy-bird', '--seed=test', '--edition', 'latest'], replay],
    ]) {
      const { status, json, stderr } = runCommand(['verify', ...args], input);
      assert.deepEqual({ status, json, stderr }, { status: 0, json: result, stderr: '' });
    }
  });

  it('takes rule settings as a tag does', () => {
    const given = { difficulty: 'hard', invincible: true, autoFire: false, fireRate: 1.5 };
    const eased = played('plane-shooter', given, 1).replay();
    const args =
      '--any-seed --invincible - --auto-fire off --fire-rate 1,5 --difficulty easy --difficulty Hard';
    const { json } = runCommand(['verify', ...args.split(' ')], eased);
    assert.deepEqual(json.overrides, { invincible: true, autoFire: false, fireRate: 1.5 });
  });

  const REFUSALS = [
    [
      'an eased run',
      [],
      played('flappy-bird', { invincible: true }).replay(),
      'other-settings',
      /invincible/,
    ],
    ['another seed', ['--seed', 'other'], replay, 'other-settings', /seed/],
    ['slow mode', ['--no-slow'], played('flappy-bird', { speed: 0.7 }).replay(), 'other-settings', /speed/],
    ['a costly run', ['--max-work', '100'], replay, 'too-long', /100 units/],
    ['half a replay', [], replay.slice(0, 99), 'cut-short', /cut short/],
    ['a long run', ['--max-duration-ms', '5,000'], replay, 'too-long', /5000 ms/],
    ['UTF-16', [], Buffer.from(`\ufeff${replay}`, 'utf16le'), 'malformed', /UTF-8/],
  ];
  for (const [name, args, input, code, message] of REFUSALS) {
    it(`refuses ${name} with status 1`, () => {
      const seed = args.includes('--seed') ? [] : ['--any-seed'];
      const { status, json, stderr } = runCommand(['verify', ...seed, ...args], input);
      assert.deepEqual([status, json.error.code], [1, code]);
      assert.match(json.error.message, message);
      assert.match(stderr, message);
    });
  }

  const MISUSES = [
    ['no command', [], /arcade-elements verify FILE/],
    ['a missing file', ['verify', '--any-seed', join(folder, 'none')], /no such file.*none/],
    ['no seed', ['verify', file], /--seed or --any-seed/],
    ['a seed and any seed', ['verify', file, '--seed=test', '--any-seed'], /--seed or --any-seed/],
    ['two files', ['verify', file, file], /one file/],
    ['an unknown option', ['verify', file, '--sed', 'test'], /--sed/],
    ['an empty seed', ['verify', file, '--seed', ''], /--seed is empty/],
    ["another game's setting", ['verify', file, '--any-seed', '--gold', '500'], /"gold" is not one of/],
  ];
  for (const [name, args, message] of MISUSES) {
    it(`reports ${name} with status 2`, () => {
      const { status, stdout, stderr } = runCommand(args);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
    });
  }

  it('has help', () => {
    const { status, stdout } = runCommand(['verify', '--help']);
    assert.equal(status, 0);
    assert.match(stdout, /^Usage: .*--seed.*--pipe-speed.*Exit status/s);
  });

  it('stops reading input that never ends', async () => {
    const child = spawn(process.execPath, [COMMAND, 'verify', '--any-seed']);
    const endless = new Readable({ read: () => endless.push('a'.repeat(65_536)) });
    endless.pipe(child.stdin).on('error', () => endless.destroy());
    const [output, [status]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
    assert.deepEqual([status, JSON.parse(output.join('')).error.code], [1, 'too-long']);
  });
});
