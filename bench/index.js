// Measures the games beside their peers and prints one Markdown table.
// Usage: npm run bench -- [SECTION... | --write]
import { parseArgs } from 'node:util';
import { openLab } from './lab.js';
import { report, writeReport } from './report.js';

/** Each is a file of ./sections, whose `measure` yields rows. */
const SECTIONS =
  'bytes frames crowds rest start input twenty memory gif pictures verify saves levels iframe rules'.split(
    ' ',
  );

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const unknown = positionals.find((name) => !SECTIONS.includes(name));
if (unknown) refuse(`There is no section "${unknown}". The sections are ${SECTIONS.join(', ')}.`);
if (values.write && positionals.length) refuse('--write records a whole run, so it takes no section.');

const lab = await openLab();
try {
  const rows = [];
  for (const section of positionals.length ? positionals : SECTIONS) {
    const { measure } = await import(`./sections/${section}.js`);
    const start = Date.now();
    for await (const row of measure(lab)) {
      rows.push({ section, ...row });
      console.error(`  ${row.measure}: ${row.ours}`);
    }
    console.error(`${section}: ${Math.round((Date.now() - start) / 1000)} s`);
  }
  const text = report(rows, await lab.browser.version());
  console.log(text);
  if (values.write) await writeReport(text);
} finally {
  await lab.close();
}
