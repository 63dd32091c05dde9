import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dailyZone, dayIn } from '../../src/engine/daily.ts';
import { toTicks } from '../../src/engine/time.ts';
import { verify } from '../../src/verify/index.ts';
import { forge } from './forge.js';
import { played } from './games.js';
import { assertRefused } from './refusal.js';

const FOUR_HOURS = toTicks(4 * 3600);

const flight = (seed, seconds = 1) => played('flappy-bird', { seed, invincible: true }, seconds).replay();

/** The day that a replay verifies for at the moment `now`. */
function dayOf(context, now, replay, expected) {
  context.mock.method(Date, 'now', () => Date.parse(now));
  return verify(replay, { game: 'flappy-bird', seed: ' Daily ', invincible: true, ...expected }).seed;
}

const refuses = (message, ...check) => assertRefused(() => dayOf(...check), 'other-settings', message);

describe('the seed daily', () => {
  it('is the UTC date, and never the word', (context) => {
    const now = '2027-03-05T23:30-05:00';
    assert.equal(dayOf(context, now, flight('2027-03-06')), '2027-03-06');
    for (const seed of ['2027-03-05', '2027-03-07', 'daily', 'Daily']) {
      refuses(/"2027-03-06" was/, context, now, flight(seed));
    }
  });

  it("is yesterday's only for a run that may have begun before midnight", (context) => {
    assert.equal(dayOf(context, '2027-03-06T00:02Z', flight('2027-03-05')), '2027-03-05');
    assert.equal(dayOf(context, '2027-03-06T00:15Z', flight('2027-03-05', 600)), '2027-03-05');
    refuses(/That day is over. `daysLate`/, context, '2027-03-06T00:15Z', flight('2027-03-05'));
  });

  it('gives no time for the length that a header claims', (context) => {
    const crashed = played('flappy-bird', { seed: '2027-03-05', speed: 0.7 }, 60, { errorMs: 400 }).replay();
    const claim = forge(crashed, { ticks: FOUR_HOURS });
    for (const now of ['2027-03-06T05:50Z', '2027-03-06T00:15Z']) {
      refuses(/seed/, context, now, claim, { invincible: false });
    }
  });

  it('gives no time for a wait before the first move that no element allows', (context) => {
    const padded = forge(flight('2027-03-05'), { ticks: FOUR_HOURS, commands: [[FOUR_HOURS - 60, 0]] });
    assert.equal(dayOf(context, '2027-03-06T00:19Z', padded), '2027-03-05');
    refuses(/seed/, context, '2027-03-06T00:21Z', padded);
  });

  it('takes a game that was continued on a later day if the caller allows, for the day that it began', (context) => {
    const now = '2027-03-01T23:00Z';
    for (const day of ['2027-03-01', '2027-02-28', '2027-02-27']) {
      assert.equal(dayOf(context, now, flight(day), { daysLate: 2 }), day);
    }
    for (const day of ['2027-02-26', '2027-03-02'])
      refuses(/seed/, context, now, flight(day), { daysLate: 2 });
  });

  it('turns at midnight in dailyZone', (context) => {
    const expected = { dailyZone: 'Asia/Tokyo' };
    assert.equal(dayOf(context, '2027-03-05T15:00Z', flight('2027-03-06'), expected), '2027-03-06');
    assert.equal(dayOf(context, '2027-03-05T15:09Z', flight('2027-03-05'), expected), '2027-03-05');
    refuses(/seed/, context, '2027-03-05T14:59Z', flight('2027-03-06'), expected);
    refuses(/seed/, context, '2027-03-05T15:11Z', flight('2027-03-05'), expected);
  });
});

describe('a time zone', () => {
  it('keeps its midnight through daylight saving', () => {
    const days = ['03-27T22:59', '03-27T23:00', '03-28T21:59', '03-28T22:00'].map((moment) =>
      dayIn('Europe/Berlin', new Date(`2027-${moment}Z`)),
    );
    assert.deepEqual(days, ['2027-03-27', '2027-03-28', '2027-03-28', '2027-03-29']);
  });

  it('is read as people type it', () => {
    for (const typed of ['america/new_york', ' “America / New York” ']) {
      assert.equal(dailyZone.parse(typed), 'America/New_York');
    }
    assert.deepEqual([dailyZone.parse('utc'), dailyZone.parse('Berlin')], ['UTC', undefined]);
  });
});
