import { execFileSync } from 'node:child_process';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { verify as verifyFromSource } from '../../src/verify/index.ts';
import { ROOT } from '../../test/support/pages.js';
import { atLeast, atMost, kilobytes, medians, minutes, ms } from '../figures.js';
import { GAMES, record, recordEndless, SEED } from '../recordings.js';
import { commandFlood, WORST_CASES } from '../worst-cases.js';

const { verify } = await import(`${ROOT}dist/modules/verify/index.js`);

const GOALS = { 'flappy-bird': 60_000, 'space-is-key': 10_000, 'plane-shooter': 1000, 'tower-defense': 1000 };
/** Calls before the timed ones, since a server's rules have long been compiled. */
const WARM_UP = 10;
/** The most milliseconds that any one replay may take. */
const LONGEST_VERDICT = 5000;
/** Growth up to this many bytes counts as flat. */
const FLAT = 1e6;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const pace = (multiple) => `${Number(multiple.toPrecision(3)).toLocaleString('en')}×`;
const expectedOf = ({ tag, attributes }) => ({ game: tag, ...attributes });

/** The process's CPU time, so the compiler's and the collector's threads count too. */
function timed(action) {
  const before = process.cpuUsage();
  const result = action();
  const { user, system } = process.cpuUsage(before);
  return { time: (user + system) / 1000, result };
}

function timeVerify(scene) {
  const { time, result } = timed(() => verify(scene.replay, expectedOf(scene)));
  return { time, multiple: result.durationMs / time };
}

function verdictOn(scene) {
  try {
    verify(scene.replay, expectedOf(scene));
    return 'verified';
  } catch (error) {
    if (error.code !== 'too-long') throw error;
    return error.code;
  }
}

function worstCaseRow(what, scenes) {
  const timings = scenes.map((scene) => timed(() => verdictOn(scene)));
  return {
    measure: what,
    ours: timings.map(({ time, result }) => `${ms(time)}, ${result}`).join(' / '),
    ...atMost(Math.max(...timings.map(({ time }) => time)), LONGEST_VERDICT, ms),
  };
}

/** The bytes that `verify` holds in a run's last tick, over those held before the call. */
function heldAtEnd(scene) {
  const { rules } = GAMES[scene.tag];
  const { step } = rules;
  const held = () => {
    collectGarbage();
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = held();
  let bytes;
  rules.step = (world) => {
    if (world.tick === scene.ticks - 1) bytes = Math.max(0, held() - before);
    step(world);
  };
  verifyFromSource(scene.replay, expectedOf(scene));
  rules.step = step;
  return { bytes };
}

/** The wall clock's milliseconds for a Node command, at best of five. */
function timeCommand(parameters, input) {
  const tries = Array.from({ length: 5 }, () => {
    const start = performance.now();
    execFileSync(process.execPath, parameters, { input });
    return performance.now() - start;
  });
  return Math.min(...tries);
}

function timeShell({ tag, attributes, replay }) {
  const { invincible, mode } = attributes;
  const options = [`--game=${tag}`, `--seed=${SEED}`, invincible && '--invincible', mode && `--mode=${mode}`];
  return timeCommand([`${ROOT}dist/modules/verify/cli.js`, 'verify', ...options.filter(Boolean)], replay);
}

export async function* measure() {
  const bareNode = `Node alone ${ms(timeCommand(['-e', '']))}`;
  for (const [tag, { name }] of Object.entries(GAMES)) {
    const [short, long] = [recordEndless(tag, 3), recordEndless(tag, 30)];
    for (const [kind, scene] of Object.entries({ ordinary: record(tag), endless: long })) {
      if (kind === 'ordinary') await medians(WARM_UP, () => timeVerify(scene));
      const { time, multiple } = await medians(7, () => timeVerify(scene));
      yield {
        measure: `${name}: \`verify\`, ${kind} run of ${minutes(scene.ticks)}`,
        ours: `${ms(time)}, ${pace(multiple)} real time`,
        ...atLeast(multiple, GOALS[tag], pace),
      };
    }
    const early = await medians(3, () => heldAtEnd(short));
    const late = await medians(3, () => heldAtEnd(long));
    yield {
      measure: `${name}: memory that \`verify\` holds at 3 and 30 minutes`,
      ours: `${kilobytes(early.bytes)} → ${kilobytes(late.bytes)}`,
      ...atMost(late.bytes - early.bytes, FLAT, (bytes) => `${kilobytes(bytes)} more`),
    };
    yield {
      measure: `${name}: from the shell, 3 / 30 minutes`,
      ours: [short, long].map(timeShell).map(ms).join(' / '),
      beside: bareNode,
    };
  }
  for (const { tag, what, lasting } of WORST_CASES) {
    yield worstCaseRow(`${GAMES[tag].name}: ${what}, 30 / 240 minutes`, [30, 240].map(lasting));
  }
  yield worstCaseRow('The most commands that a replay can hold', [commandFlood()]);
}
