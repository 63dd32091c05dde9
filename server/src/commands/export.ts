import { once } from 'node:events';
import { stringify } from 'csv-stringify/sync';
import { isDay } from '../calendar.js';
import { badField, SetupError } from '../errors.js';
import { walkStandings } from '../store/lists.js';
import { rankingOf } from '../store/rankings.js';
import type { Database } from '../store/schema.js';

const COLUMNS = ['rank', 'name', 'score', 'at', 'slow', 'id', 'player'];

export interface ExportPeriod {
  readonly day?: string;
  readonly week?: string;
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Prints a board's ranking as CSV: of all time, or of the day or week of a date. */
export async function exportBoard(
  database: Database,
  board: string,
  { day, week }: ExportPeriod,
): Promise<void> {
  const known = (await database.selectFrom('boards').select('name').execute()).map(({ name }) => name);
  if (!known.includes(board))
    throw new SetupError(`There is no board "${board}". There are: ${known.join(', ')}.`);
  if (day && week) throw new SetupError('Give --day or --week, and not both.');
  const date = day ?? week;
  const period = date === undefined ? 'all' : date === day ? 'day' : 'week';
  if (date !== undefined && !isDay(date))
    throw badField(`--${period}`, 'It takes a date such as 2027-03-01.');

  // A reader such as `head` may leave before the end.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  // Excel reads UTF-8 only after a byte order mark.
  await print(stringify([COLUMNS], { bom: true }));
  await walkStandings(database, rankingOf(board, period, date ?? ''), (entries) =>
    print(
      stringify(entries, {
        columns: COLUMNS,
        escape_formulas: true,
        // A spreadsheet that parts cells at semicolons would begin a new one inside a name.
        cast: {
          string: (text) => text.replace(/;(?=[\s"]*[=+\-@])/g, ";'"),
          boolean: (value) => (value ? 'yes' : 'no'),
        },
      }),
    ),
  );
}
