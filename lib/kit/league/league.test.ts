import fs from 'node:fs';
import { expect, it } from 'vitest';
import { kit, ownFolder, standIn } from '../../../e2e/support/kit';
import { readRoster } from './roster';
import { Standings } from './standings';

it('plays all against all in the file’s folder, outlasts bad programs, and keeps their text as text', async () => {
  const folder = ownFolder();
  fs.copyFileSync('examples/search.py', `${folder}/ada.py`);
  const lines = [
    '=Ada() = lines:python3 ada.py 1',
    `<i>Bo</i> = ${standIn('lines', 'unruly')}`,
    'Cy = lines:./missing',
  ];
  fs.writeFileSync(`${folder}/class.csv`, lines.join('\n'));
  const { code, out, err } = await kit('league', `${folder}/class.csv`, '--games', '2', '--concurrency', '1');
  expect([code, out]).toEqual([0, expect.stringMatching(/1 {2}=Ada\(\) +\+338 ± \d+ +100\.0% +4 +0 +0 +0/)]);
  expect(err).toContain('with your own rights');

  const [head, ...rows] = fs.readFileSync(`${folder}/class-table.csv`, 'utf8').trim().split('\n');
  expect(head).toBe('rank,name,games,wins,ties,losses,forfeits,percent,elo,margin');
  expect(rows.map((row) => row.split(',').slice(0, 7).join())).toEqual([
    "1,'=Ada(),4,4,0,0,0",
    '2,<i>Bo</i>,4,2,0,2,2',
    '3,Cy,4,0,0,4,4',
  ]);
  const page = fs.readFileSync(`${folder}/class-table.html`, 'utf8');
  expect(page).toMatch(/<td>2\/2<\/td>.*last words.*could not be started/s);
  expect(page).not.toMatch(/<i>|<b>last/);
});

it('does not narrow a margin by games that the same two have played before', () => {
  function after(pairs: number) {
    const standings = new Standings();
    for (const other of ['Bo', 'Cy'])
      for (let game = 0; game < 2 * pairs; game++) {
        const players = game % 2 === 0 ? ['Ada', other] : [other, 'Ada'];
        standings.add({ players, winner: game % 2, options: {}, actions: [], forfeit: null } as any);
      }
    return { repeats: standings.repeats, margins: standings.rows().map(({ margin }) => margin.toFixed(3)) };
  }
  expect(after(1).repeats).toBe(0);
  expect(after(10)).toEqual({ repeats: 18, margins: after(1).margins });
});

it.each([
  'Ada L = lines:python3 a.py --x=1,2\nBob = gtp:rhino',
  '\ufeff# Class 4\r\n\r\n  Ada L=lines:python3 a.py --x=1,2  \r\nBob: gtp:rhino\r\n',
  'Name,Player\n"Ada L","lines:python3 a.py --x=1,2"\nBob,gtp:rhino\n,\n',
  'Spring league: class 4\rAda L\tlines:python3 a.py --x=1,2\rBob;gtp:rhino',
])('reads the list %j', (text) => {
  expect(readRoster(text)).toMatchObject([
    { name: 'Ada L', player: 'lines:python3 a.py --x=1,2' },
    { name: 'Bob', player: 'gtp:rhino' },
  ]);
});

it.each([
  ['Ada = line:a\nlevel:1\nlevel:2', 'Line 1 has no player'],
  ['python3 ada.py\nlevel:1\nlevel:2', 'Line 1 has no player'],
  ['level:1\nBob\nlevel:2', 'Line 2 has no player'],
  ['Ada = level:1\n\nada = level:2', 'Lines 1 and 3 are both called'],
  ['level:1', 'this file has 1'],
])('refuses the list %j', (text, cause) => expect(() => readRoster(text)).toThrow(cause));
