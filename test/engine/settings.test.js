import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { courseSettings } from '../../src/engine/common-settings.ts';
import { overridesOf, resolveSettings } from '../../src/engine/rules.ts';
import * as settings from '../../src/engine/settings.ts';
import { rulesByGame } from '../../src/verify/rules-list.ts';
import { always } from './property.js';

const {
  byDifficulty,
  choice,
  flag,
  lives,
  number,
  read,
  readGiven,
  seconds,
  SettingError,
  text,
  wholeNumber,
} = settings;

const refuses = (setting, typed, message) =>
  assert.throws(
    () => read(setting, typed),
    (error) => error instanceof SettingError && message.test(error.message),
    typed,
  );

describe('a setting', () => {
  it('takes the reading of a number that is in its range', () => {
    assert.equal(read(number(0.5, 2, 1), '1,500'), 1.5);
    assert.equal(read(wholeNumber(50, 9999, 1), '1,500'), 1500);
  });

  it('refuses a number out of range, and a fraction of a whole number, saying what it takes', () => {
    for (const typed of ['0.49', '2.01', '-1', 'fast', '1'.repeat(500)]) {
      refuses(number(0.5, 2, 1), typed, /^It takes a number from 0\.5 to 2\.$/);
    }
    refuses(wholeNumber(1, 9, 1), '2.5', /whole number/);
  });

  it('does not take a number that is too large for a thousandth of it', () => {
    refuses(wholeNumber(1, 99, 3), '5,000', /from 1 to 99/);
    refuses(wholeNumber(50, 1_000_000, 240), '2,000,000', /to 1000000/);
  });

  it('reads flags, choices and lives', () => {
    for (const typed of ['false', ' 0', 'OFF', '“no”']) assert.equal(read(flag(true), typed), false);
    for (const typed of ['', 'True', '1', 'on', 'yes']) assert.equal(read(flag(false), typed), true);
    refuses(flag(false), 'maybe', /true or false/);
    for (const typed of ['Far Side', 'far_side', 'far–side']) {
      assert.equal(read(choice(['near', 'far-side'], 'near'), typed), 'far-side');
    }
    refuses(choice(['near'], 'near'), 'constructor', /one of near/);
    for (const typed of ['Unlimited', 'Infinity', '∞']) assert.equal(read(lives(9, 3), typed), 'unlimited');
    refuses(lives(9, 3), '0', /or unlimited/);
  });

  it('refuses overlong text before reading it', () => {
    refuses(text('a name', 3, assert.fail), 'four', /longer than 3 characters\. It takes a name/);
  });

  it('gives a seed one form, however its accents were typed', () => {
    assert.equal(read(courseSettings.seed, ' Cafe\u0301 '), 'Caf\u00e9');
  });

  it('is unset by an empty value, unless it is a flag', () => {
    for (const given of [undefined, null, '', ' “” '])
      assert.equal(readGiven('gap', number(1, 9, 1), given), undefined);
    for (const given of ['', 'auto-fire']) assert.equal(readGiven('autoFire', flag(false), given), true);
  });

  it('takes a number from a script as exact', () => {
    assert.equal(readGiven('gap', number(1, 5000, 1), 1.125), 1.125);
    assert.equal(readGiven('gap', number(1, 5000, 1), '1.125'), 1125);
  });
});

describe("every game's settings", () => {
  const words = fc.constantFrom(...'0 1 5 20 150 , . ; / - px r d block arrow w off “ ” ∞'.split(' '), ' ');
  const typed = fc.oneof(fc.string({ unit: words }), fc.string({ unit: 'binary' }));

  for (const [game, rules] of Object.entries(rulesByGame)) {
    it(`${game}: any text gives a SettingError, or a value that reads as itself`, () => {
      always(typed, (typed) => {
        for (const [name, setting] of Object.entries(rules.settings)) {
          let value;
          try {
            value = read(setting, typed);
          } catch (error) {
            assert.ok(error instanceof SettingError, error);
            continue;
          }
          assert.equal(read(setting, String(value)), value, name);
        }
      });
    });

    it(`${game}: each default is a value that the setting takes`, () => {
      for (const difficulty of settings.DIFFICULTIES) {
        for (const [name, value] of Object.entries(resolveSettings(rules, difficulty))) {
          assert.equal(read(rules.settings[name], String(value)), value, name);
        }
      }
    });
  }
});

describe('overrides', () => {
  it("are the given values that differ from the difficulty's", () => {
    const rules = {
      editions: [{}],
      settings: { a: number(0, 9, byDifficulty(1, 2, 3)), b: number(0, 9, 5), c: flag(true) },
    };
    const resolved = resolveSettings(rules, 'hard', { a: 3, b: 0, c: false });
    assert.deepEqual(overridesOf(rules, { difficulty: 'hard', edition: 1, settings: resolved }), {
      b: 0,
      c: false,
    });
  });
});

describe('a setting in seconds', () => {
  const limit = seconds(3600, 0);

  it('reads a duration as people type it', () => {
    const typed = [
      '90',
      '90s',
      ' 90 Sec',
      '90 seconds',
      '1:30',
      '０１：３０',
      '1.5 min',
      '1,5 minutes',
      '1m30s',
      '“1 min 30 s”',
    ];
    for (const text of typed) assert.equal(limit.parse(text), 90, text);
  });

  it('refuses what is no whole number of seconds in its range', () => {
    for (const text of ['', 'min', '-5', '1.5', '1:75', '1:3', '61 min', '500 ms', '1:00:00']) {
      assert.equal(limit.parse(text), undefined, text);
    }
  });
});
