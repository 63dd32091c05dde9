// Reads main threads' own clocks from a DevTools trace. They stand still while a thread waits for the CPU.
import { setTimeout } from 'node:timers/promises';

const MARKS = 'blink.user_timing';
const TASKS = 'disabled-by-default-devtools.timeline';
const TIMELINE = 'devtools.timeline';
/** A script or a CSS animation cannot run without one of these. */
const WAKE_UPS = ['FireAnimationFrame', 'TimerFire', 'FireIdleCallback', 'EventDispatch', 'UpdateLayoutTree'];

async function trace(page, categories, action) {
  await page.tracing.start({ categories: ['-*', ...categories] });
  let bytes;
  try {
    await action();
  } finally {
    bytes = await page.tracing.stop();
  }
  return JSON.parse(Buffer.from(bytes).toString()).traceEvents.sort((a, b) => a.ts - b.ts);
}

/** The milliseconds of each frame that any page plays during `action`, by name. See pages/clock.js. */
export async function timeFrames(page, action) {
  const frames = {};
  const open = new Map();
  for (const mark of await trace(page, [MARKS], action)) {
    const [kind, name] = mark.name.split(' ');
    if (kind !== 'frame' && kind !== 'end') continue;
    const last = open.get(mark.pid);
    if (last?.name) (frames[last.name] ??= []).push((mark.tts - last.tts) / 1000);
    open.set(mark.pid, { name, tts: mark.tts });
  }
  return frames;
}

/** What a page's main thread does between its marks `from` and `to`, which `action` has it make. */
async function between(page, categories, action) {
  const all = await trace(page, [MARKS, ...categories], action);
  const [from, to] = ['from', 'to'].map((name) => all.findLast((event) => event.name === name));
  const events = all
    .filter(({ pid, tid }) => pid === to.pid && tid === to.tid)
    .filter(({ ts, dur = 0 }) => ts + dur >= from.ts && ts <= to.ts);
  return { events, total: (to.tts - from.tts) / 1000, seconds: (to.ts - from.ts) / 1e6 };
}

/** The milliseconds between the marks: in all, of the longest task, and of the longest with and without a script's top level. */
export async function timeTasks(page, action) {
  const { events, total } = await between(page, [TASKS, TIMELINE], action);
  const named = (wanted) => events.filter(({ name }) => name === wanted);
  const scripts = named('EvaluateScript').filter(({ args }) => args.data?.url?.startsWith('http'));
  const runsScript = (task) => scripts.some(({ ts }) => ts >= task.ts && ts <= task.ts + task.dur);
  const longestOf = (tasks) => Math.max(0, ...tasks.map(({ tdur = 0 }) => tdur / 1000));
  const tasks = named('RunTask');
  return {
    total,
    longest: longestOf(tasks),
    script: longestOf(tasks.filter(runsScript)),
    besideScript: longestOf(tasks.filter((task) => !runsScript(task))),
  };
}

/** A page's wake-ups, and its milliseconds of work, for each second that it is left alone. */
export async function watchIdle(page) {
  const { events, total, seconds } = await between(page, [TIMELINE], async () => {
    await page.evaluate(() => void performance.mark('from'));
    await setTimeout(2000);
    await page.evaluate(() => void performance.mark('to'));
  });
  const wakeUps = events.filter(({ name }) => WAKE_UPS.includes(name)).length;
  return { wakeUps: wakeUps / seconds, busy: total / seconds };
}
