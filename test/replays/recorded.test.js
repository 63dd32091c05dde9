// When one of these fails, the change has broken replays that users hold. See "Editions" in docs/replays.md.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { verify } from '../../src/verify/index.ts';
import { rulesByGame } from '../../src/verify/rules-list.ts';
import { asRecorded } from './as-recorded.js';
import { layoutOf } from './layout.js';
import { departure, load, playbackOf, recordingsOf, scenariosOf } from './recordings.js';

for (const [game, rules] of Object.entries(rulesByGame)) {
  const { watched } = await scenariosOf(game);
  for (let edition = 1; edition <= rules.editions.length; edition++) {
    const recordings = recordingsOf(game, edition);
    // The latest edition may change until it is recorded.
    if (!recordings.length && edition === rules.editions.length) continue;

    describe(`edition ${edition} of ${game}`, () => {
      it('plays its recorded replays as it did', () => {
        assert.ok(recordings.length, 'Record them with test/replays/record.js.');
        for (const recording of recordings.filter(({ marks }) => marks)) {
          const fault = departure(playbackOf(rules, recording), recording, watched);
          assert.ok(!fault, `${recording.name}: ${fault}`);
        }
      });

      it('verifies them with the results that they had', () => {
        // Those with marks have just been played, so the first of them stands for the rest.
        const first = recordings.find(({ marks }) => marks);
        for (const { replay, expected, result } of recordings.filter((one) => !one.marks || one === first)) {
          assert.deepEqual(asRecorded(verify(replay, { ...expected, edition }), result), result);
        }
      });

      it('keeps its commands and settings in place, with their defaults and ranges', () => {
        const then = load(`${game}.layout.${edition}`);
        const now = layoutOf(rules, edition);
        const placed = ({ settings }) => settings.map(({ name, defaults }) => [name, defaults]);
        assert.deepEqual(now.commands.slice(0, then.commands.length), then.commands);
        assert.deepEqual(placed(now), placed(then), "A new setting goes in this edition's `laterSettings`.");
        for (const { name, accepts } of then.settings) {
          for (const value of accepts) assert.equal(rules.settings[name].parse(String(value)), value, name);
        }
      });
    });
  }
}
