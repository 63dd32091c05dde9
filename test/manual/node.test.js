// The manual's code for Node, run against the build by the package's own name.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { flight } from '../server/flights.js';
import { snippet, snippets } from '../support/manual.js';
import { ROOT } from '../support/pages.js';

const replay = flight({ seed: 'issued', settings: {} }, 3);

/** Runs `code` as a module, and gives what `result` is afterwards. */
function evaluate(code, result) {
  const program = `const replay = '${replay}', issuedSeed = 'issued';
    const expected = { game: 'flappy-bird', seed: issuedSeed };
    ${code.replace('./my-game/rules.js', './src/games/flappy-bird/rules/index.ts')}
    console.log(JSON.stringify(${result}));`;
  const options = ['--import', 'tsx', '--input-type=module', '-e', program];
  return JSON.parse(execFileSync(process.execPath, options, { cwd: ROOT }));
}

it('verifies a replay, also within lower limits', () => {
  const [, onServer] = snippets('docs/replays.md', 'Replays');
  const limited = `const limited = ${snippet('docs/replays.md', 'Limits')}`;
  assert.deepEqual(evaluate(onServer + limited, '[score, limited.score]'), [3, 3]);
});

it("verifies and tests a kit game's rules", () => {
  const [verifier, test] = snippets('docs/replays.md', 'Games made with the kit');
  const given = `import assert from 'node:assert';
    import { createBot } from './test/games/flappy-bird/bot.js';
    const bot = createBot();`;
  const result = '[verify(replay, expected).score, run.world.outcome]';
  assert.deepEqual(evaluate(given + verifier + test, result), [3, 'won']);
});
