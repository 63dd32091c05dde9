import { countOf, nearest, type Rules, times } from '../../../kit/rules.js';
import { firstEdition } from './balance.js';
import { conflict, courseOf, stageCount } from './course.js';
import { generateRow } from './endless.js';
import { advance, blockAt, FINISH, jumpHeight, jumpTicks, START } from './physics.js';
import { ROWS_PER_STAGE } from './pieces.js';
import { settings } from './settings.js';
import type { Dash, Square } from './world.js';

const AT_START: Square = {
  x: START,
  previousX: START,
  height: 0,
  previousHeight: 0,
  turn: 0,
  takeOff: undefined,
  pressKept: false,
};

function takeOff(dash: Dash): void {
  dash.square.takeOff = dash.rowTick;
  dash.square.pressKept = false;
  dash.jumps++;
  dash.happenings.push({ kind: 'jump' });
}

/** Jumps from the floor, or keeps a press that comes just before the landing. */
function jump(dash: Dash): boolean {
  const { square, rowTick } = dash;
  if (rowTick < 0 || square.pressKept) return false;
  if (square.takeOff === undefined) takeOff(dash);
  else if (square.takeOff + jumpTicks(dash) - rowTick <= dash.balance.keptTicks) square.pressKept = true;
  else return false;
  return true;
}

/** Puts the square at the start of its row, to enter after `wait` ticks. */
function lineUp(dash: Dash, wait: number): void {
  Object.assign(dash.square, AT_START);
  dash.rowTick = 0 - wait;
}

function enterStage(dash: Dash, stage: number): void {
  const first = (stage - 1) * ROWS_PER_STAGE;
  dash.level = stage;
  dash.row = 0;
  dash.rows =
    dash.settings.mode === 'endless'
      ? times(
          ROWS_PER_STAGE,
          (row) => dash.course[first + row] ?? generateRow(dash, dash.random, first + row),
        )
      : dash.course.slice(first, first + ROWS_PER_STAGE);
  lineUp(dash, dash.balance.stageTicks);
}

function fly(dash: Dash): void {
  const { square } = dash;
  square.previousHeight = square.height;
  if (square.takeOff === undefined) return;
  const ticks = dash.rowTick - square.takeOff;
  square.turn = ticks / jumpTicks(dash);
  square.height = jumpHeight(dash, ticks);
  if (square.turn < 1) return;
  square.turn = square.height = 0;
  square.takeOff = undefined;
  dash.happenings.push({ kind: 'land' });
  if (square.pressKept) takeOff(dash);
}

function shatter(dash: Dash): void {
  dash.happenings.push({ kind: 'shatter', row: dash.row, x: dash.square.x, height: dash.square.height });
  dash.rowDeaths++;
  if (++dash.deaths >= countOf(dash.settings.lives)) dash.outcome = 'lost';
  else lineUp(dash, dash.balance.deathTicks);
}

function clearRow(dash: Dash): void {
  const { row, death, least } = dash.balance.score;
  const points = Math.max(least, row - death * dash.rowDeaths);
  dash.happenings.push({ kind: 'clear', row: dash.row, points });
  dash.score += points;
  dash.rowsCleared++;
  if (!dash.rowDeaths) dash.flawlessRows++;
  dash.rowDeaths = 0;
  if (dash.row + 1 < dash.rows.length) {
    dash.row++;
    lineUp(dash, 0);
  } else if (dash.settings.mode === 'endless' || dash.level < stageCount(dash.course)) {
    enterStage(dash, dash.level + 1);
    dash.happenings.push({ kind: 'stage' });
  } else dash.outcome = 'won';
}

function step(dash: Dash): void {
  if (++dash.rowTick <= 0) return;
  const { square } = dash;
  const row = nearest(dash.rows, dash.row);
  square.previousX = square.x;
  square.x = advance(dash, row, square.x);
  fly(dash);
  if (!dash.settings.invincible && blockAt(dash, row, square.x, square.height)) shatter(dash);
  else if (square.x >= FINISH) clearRow(dash);
}

export const rules: Rules<Dash, 'jump'> = {
  game: 'space-is-key',
  settings,
  editions: [{ balance: firstEdition, laterSettings: { timeLimit: 0 } }, { balance: firstEdition }],
  commands: { jump: { args: [], apply: jump } },
  begin(blank) {
    const course = courseOf(blank.settings, blank.balance);
    const dash: Dash = {
      ...blank,
      square: { ...AT_START },
      course,
      rows: [],
      row: 0,
      rowTick: 0,
      rowDeaths: 0,
      deaths: 0,
      jumps: 0,
      rowsCleared: 0,
      flawlessRows: 0,
    };
    // A replay's settings need not have passed `conflict`, so its stage may lie past the end.
    const { stage, mode } = blank.settings;
    enterStage(dash, mode === 'endless' ? stage : Math.min(stage, stageCount(course)));
    return dash;
  },
  step,
  stats: ({ deaths, jumps, rowsCleared, flawlessRows }) => ({ deaths, jumps, rowsCleared, flawlessRows }),
  seedMatters: ({ mode, levels }) => mode === 'endless' && !levels,
  conflict,
};
