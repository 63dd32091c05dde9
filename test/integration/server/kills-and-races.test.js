// Real server processes that are killed, and that race each other.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { Random } from '../../../src/engine/random.ts';
import { boardClient, codeList, DAY, makeFolder, newSqlite, openServer } from '../../server/client.js';
import { command, startCommand } from '../../server/command.js';
import { startPostgres } from './postgres.js';

const KILLS = 20;
const SENDERS = 16;

const postgres = startPostgres();
after(() => postgres.remove());

/** A board with `codes`, and one winning run for each of `players`, flown on tickets from earlier today. */
async function prepare(database, players, codes) {
  const limits = { runsPerMinute: 1e6, scoresPerMinute: 1e6, readsPerMinute: 1e6, workers: 1 };
  const boards = { prize: { game: 'flappy-bird', rewards: [{ minScore: 1, codes: 'codes.csv' }] } };
  const config = { database, boards, limits, proxies: 1 };
  const folder = makeFolder({ 'codes.csv': codes.join('\n'), 'scores.json': JSON.stringify(config) });
  const issuer = await openServer(config, { folder, start: Date.now() - DAY });
  const runs = [];
  for (let index = 0; index < players; index++) {
    const from = { headers: { 'x-forwarded-for': `198.18.${index >> 8}.${index & 255}` } };
    runs.push({ from, body: await issuer.board('prize').fly(`Player ${index}`, 1) });
  }
  await issuer.close();

  async function start(test) {
    const server = await startCommand(folder, ['--config', 'scores.json']);
    test.after(() => server.stop('SIGKILL'));
    return { ...boardClient(server.send, 'prize'), stop: server.stop };
  }
  const manage = async (...values) => (await command(folder, ...values, '--config', 'scores.json')).stdout;
  return { runs, start, manage };
}

describe('a server that is killed under load', () => {
  for (const [name, newDatabase] of Object.entries({ SQLite: newSqlite, PostgreSQL: postgres.newDatabase })) {
    it(`${KILLS} times on ${name} loses and doubles no answered score or code`, async (test) => {
      const codes = codeList(1000);
      const { runs, start, manage } = await prepare(newDatabase(), codes.length, codes);
      const random = new Random('kills');
      let cutOff = 0;

      for (let kill = 0; kill < KILLS; kill++) {
        const server = await start(test);
        const unanswered = runs.filter(({ answer }) => !answer);
        let answersToGo = 1 + Math.floor(random.next() * 12);
        let killed;
        const sender = async () => {
          while (!killed && unanswered.length) {
            const run = unanswered.shift();
            run.answer = await server.send(run.body, run.from).catch(() => void cutOff++);
            assert.ok(killed || run.answer?.status === 200, JSON.stringify(run.answer));
            // The delay lets the kill fall anywhere in a commit, and not always just after one.
            if (!--answersToGo) setTimeout(() => (killed = server.stop('SIGKILL')), random.next() * 8);
          }
        };
        await Promise.all(Array.from({ length: SENDERS }, sender));
        await killed;
      }
      assert.ok(cutOff >= KILLS, `Only ${cutOff} requests were under way at the kills.`);

      // Looks before sending again, which would put back a lost score.
      const answered = runs.filter(({ answer }) => answer);
      const stored = await manage('export', 'prize');
      assert.deepEqual(
        answered.filter(({ answer }) => !stored.includes(answer.id)),
        [],
      );
      test.diagnostic(
        `${answered.length} answered, ${cutOff} cut off, ${stored.split('\n').length - 2} stored`,
      );

      const server = await start(test);
      const again = [];
      while (again.length < runs.length) {
        const some = runs.slice(again.length, again.length + 100);
        again.push(...(await Promise.all(some.map(({ body, from }) => server.send(body, from)))));
      }
      runs.forEach(({ answer }, index) => answer && assert.deepEqual(again[index], answer));
      assert.deepEqual(again.map(({ reward }) => reward.code).sort(), codes);
      assert.match(await manage('status'), /players: 1000\n.* 1000 given, 0 left/);
    });
  }
});

describe('two instances on one PostgreSQL database', () => {
  it('give exactly 50 codes to 200 players who race, each sending to both', async (test) => {
    const codes = codeList(50);
    const { runs, start } = await prepare(postgres.newDatabase(), 200, codes);
    const servers = await Promise.all([start(test), start(test)]);
    const pairs = await Promise.all(
      runs.map(({ body, from }, index) =>
        Promise.all((index % 2 ? servers : servers.toReversed()).map((server) => server.send(body, from))),
      ),
    );
    for (const [first, second] of pairs) assert.deepEqual(first, second);
    const answers = pairs.map(([first]) => first);
    assert.deepEqual(answers.flatMap(({ reward }) => reward?.code ?? []).sort(), codes);
    assert.equal(answers.filter(({ noReward }) => noReward?.code === 'out-of-codes').length, 150);
    for (const server of servers) assert.equal((await server.list()).total, 200);
  });

  it('may start at the same moment on an empty database', async () => {
    const config = { database: postgres.newDatabase(), boards: { spring: { game: 'flappy-bird' } } };
    const [first, second] = await Promise.all([openServer(config), openServer(config)]);
    const answer = await second.board('spring').send(await first.board('spring').fly('Ada', 0));
    await Promise.all([first.close(), second.close()]);
    assert.equal(answer.rank, 1);
  });
});
