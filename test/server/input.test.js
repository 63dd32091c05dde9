// What owners and players type.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { readCodes } from '../../server/src/config/codes-file.ts';
import { senderOf } from '../../server/src/http/address.ts';
import { Names } from '../../server/src/names.ts';
import { SEEDED } from '../support/runs.js';
import { makeFolder, openServer } from './client.js';

describe('a file of codes', () => {
  const read = (content, column) =>
    readCodes(join(makeFolder({ 'codes.csv': content }), 'codes.csv'), column);

  for (const [form, content, column] of Object.entries({
    'a bare list': 'AB-1\n007\nFREECODE\n',
    'Excel’s UTF-8': '\ufeffCode\r\nAB-1\r\n007\r\nFREECODE\r\n',
    'Excel’s Unicode text': Buffer.from(
      '\ufeffValue\tCode\r\n5 €\tAB-1\r\n5 €\t007\r\n5 €\tFREECODE\r\n',
      'utf16le',
    ),
    'Windows-1252 with semicolons': Buffer.from(
      'sep=;\nPromo code;Für\nAB-1;Jörg\n007;\nFREECODE;\n',
      'latin1',
    ),
    'decimal commas before the codes': 'Value;Code\n1,50;AB-1\n2;007\n2,25;FREECODE\n',
    'a title, gaps, spaces and a repeat':
      'Vouchers,\n,\nNo.,Discount Code\n1, AB-1 \n,\n2,"007"\n3,AB-1\n4,FREECODE\u00a0',
    'an old Mac’s line ends and an empty first column': ',AB-1\r,007\r,FREECODE',
    'a chat’s answer': '```csv\ncode\nAB-1\n007\nFREECODE\n```',
    'a heading that the owner names': ['Wert,Nummer\n5,AB-1\n5,007\n5,FREECODE', 'nummer'],
    'a named heading with an accent, in Windows-1252': [
      Buffer.from('Wert;Schlüssel\n5;AB-1\n5;007\n5;FREECODE', 'latin1'),
      'Schlüssel',
    ],
    'no-break spaces in Windows-1252': Buffer.from(
      'Code\u00a0promo\u00a0:;Valeur\nAB-1\u00a0;5\n007;5\n\u00a0;\nFREECODE;5',
      'latin1',
    ),
    'a German Excel': Buffer.from(
      'Gutschein;Gutscheincode;Gültig bis\r\nKaffee;AB-1;31.03.\r\nTee;007;\r\nTee;FREECODE;\r\n;;\r\n',
      'latin1',
    ),
  }).map((entry) => entry.flat())) {
    it(`is read from ${form}`, () => assert.deepEqual(read(content, column), ['AB-1', '007', 'FREECODE']));
  }

  it('never gives its heading as a code', () => {
    const headings = ['Gutschein-Code', 'GUTSCHEINE', 'Aktionscodes', 'kortings_code', 'Code promo', 'KOD'];
    for (const heading of [...headings, 'Código de descuento', 'Cupón', 'Code de réduction'])
      for (const encoding of ['utf8', 'latin1']) {
        const file = Buffer.from(`${heading}\nAB-1\nRABATT\nGIFT`, encoding);
        assert.deepEqual(read(file), ['AB-1', 'RABATT', 'GIFT'], `${heading} in ${encoding}`);
      }
  });

  it('is refused where a guess could hand out a wrong code, in words that hold no code', () => {
    for (const [content, message] of [
      ['1,SECRET1\n2,SECRET2', /unclear where the codes are/],
      ['Nummer\nSECRET1', /unclear where the codes are/],
      ['Code;Rabattcode\nSECRET1;SECRET2', /unclear where the codes are/],
      ['Art;Code\nTee;SECRET1\nTee;SECRET2\nErgebnis;2', /Line 4 looks like a total/],
      ['code\nSECRET1\n1.23457E+15', /rounded the code on line 3/],
      ['code;value\nSECRET1;5\n1,23457E+15;5', /rounded the code on line 3/],
      ['优惠码\nSECRET1', /Line 1 is not a code/],
      ['code\n"SECRET1', /not valid CSV/],
      ['code,value\nSECRET1,5\nSumme,5', /Line 3 looks like a total/],
      ['batch,code\nA,SECRET1\nTOTAL,1', /Line 3 looks like a total/],
      ['code\n\n', /no codes/],
    ]) {
      assert.throws(
        () => read(content),
        (error) => message.test(error.message) && !error.message.includes('SECRET'),
        content,
      );
    }
  });
});

describe('a name', () => {
  const names = new Names(['Rival Shop', '笨蛋'], ['Cockburn']);

  it('is kept as people write it', () => {
    const kept = [
      '李雷',
      'محمد',
      'می‌خواهم',
      'नमस्ते',
      'Nguyễn',
      "O'Neil",
      '<b>Al</b>',
      '👩‍👩‍👧'.repeat(24),
      '❤️',
      'Scunthorpe',
      'Cassandra',
      'Dickens',
      'Analía',
      'Fukuda',
      'Cockburn',
      'Yamashita',
      'Hancock',
      'Player 455',
      'Cummings',
    ];
    assert.deepEqual(
      kept.map((name) => names.read(name)),
      kept,
    );
  });

  it('loses what would hide in it or spill out of it', () => {
    assert.equal(names.read('\u202e A\u200bda\n\t 𝐋ｏve\0 '), 'Ada Love');
    assert.equal(names.read(`x${'\u0489'.repeat(90)}`), `x${'\u0489'.repeat(4)}`);
  });

  it('is refused if it is blank, long, a link or on a list', () => {
    for (const name of [
      '',
      '\u3164\u200d',
      'x'.repeat(25),
      'www.example.test',
      'sh1t',
      'ＦＵＣＫ',
      'fu\u200dck',
      'rival-SHOP',
      '大笨 蛋',
    ])
      assert.throws(() => names.read(name), { code: 'bad-name' }, name);
  });

  it('is well-formed text that reads the same a second time, whatever was typed', () => {
    const property = fc.property(fc.string({ unit: 'binary', maxLength: 6 }), (typed) => {
      const name = names.read(`7${typed}\ud800`);
      assert.doesNotMatch(name, /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
      assert.equal(names.read(name), name);
    });
    fc.assert(property, { ...SEEDED, numRuns: 300 });
  });
});

describe('a sender’s address', () => {
  it('is the peer’s, unless the owner’s proxies have added it', () => {
    const direct = (address) => senderOf(address, undefined, 0);
    assert.equal(senderOf('192.0.2.1', '198.51.100.1', 0), direct('192.0.2.1'));
    assert.equal(senderOf('127.0.0.1', '203.0.113.5, 198.51.100.1:4711', 1), direct('198.51.100.1'));
    assert.equal(senderOf('127.0.0.1', 'claimed, [2001:db8::1]:80, 192.0.2.7', 2), direct('2001:db8::1'));
    assert.equal(senderOf('192.0.2.1', 'nonsense', 1), direct('192.0.2.1'));
    assert.equal(direct('::ffff:192.0.2.1'), direct('192.0.2.1'));
    assert.equal(new Set(['192.0.2.1', '192.0.2.2', '2001:db8::1', '2001:db8:0:100::1'].map(direct)).size, 4);
  });
});

describe('a wrong configuration', () => {
  const folder = makeFolder({ 'codes.csv': 'A1', 'empty.mjs': '' });
  const rewards = [{ minScore: 5, codes: 'codes.csv' }];
  const withBoard = (more) => ({ boards: { spring: { game: 'flappy-bird', ...more } } });

  for (const [config, message] of [
    [{}, /^boards: It is required/],
    [{ ...withBoard(), origin: [] }, /^origin: There is no such field.*origins/],
    [{ ...withBoard(), origins: ['shop.example'] }, /^origins\.0: .*https:/],
    [{ ...withBoard(), playerSecret: 'hunter2' }, /^playerSecret: It takes at least 32 characters\.$/],
    [{ ...withBoard(), games: ['empty.mjs'] }, /^games\.0: .*no game/],
    [{ ...withBoard(), database: 'missing/scores.db' }, /^database: /],
    [{ ...withBoard(), database: 'codes.csv' }, /^database: /],
    [{ boards: { 'a/b': { game: 'flappy-bird' } } }, /^boards\.a\/b: /],
    [withBoard({ game: 'pong' }), /^boards\.spring\.game: .*flappy-bird/],
    [withBoard({ attemptsPerDay: 0 }), /^boards\.spring\.attemptsPerDay: /],
    [withBoard({ rewards: [{ ...rewards[0], label: 'A\0' }] }), /^boards\.spring\.rewards\.0\.label: /],
    [withBoard({ from: '2027-02-30' }), /^boards\.spring\.from: /],
    [withBoard({ from: '2027-03-02', until: '2027-03-01' }), /^boards\.spring\.until: /],
    [withBoard({ zone: 'Berlin' }), /^boards\.spring\.zone: /],
    [withBoard({ guests: false }), /^boards\.spring\.guests: /],
    [withBoard({ settings: { gapp: 1 } }), /^boards\.spring\.settings: .*"gapp"/],
    [withBoard({ settings: { difficulty: 'brutal' } }), /^boards\.spring\.settings: difficulty/],
    [
      withBoard({ rewards: [{ minScore: 5, codes: 'lost.csv' }] }),
      /^boards\.spring\.rewards\.0\.codes: .*lost\.csv/,
    ],
    [
      withBoard({ rewards: [...rewards, { minScore: 9, codes: 'codes.csv' }] }),
      /^boards\.spring\.rewards\.1\.codes: /,
    ],
    [withBoard({ rewards, settings: { invincible: true } }), /^boards\.spring\.rewards: .*any seed/],
    [withBoard({ rewards, settings: { seed: 'daily' } }), /^boards\.spring\.rewards: .*same seed/],
  ]) {
    it(`stops the server with ${message.source}`, () =>
      assert.rejects(
        openServer(config, { folder }).then(({ close }) => close()),
        { name: 'SetupError', message },
      ));
  }
});
