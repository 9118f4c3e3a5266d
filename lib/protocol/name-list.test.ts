import { expect, it } from 'vitest';
import { readNameList } from './name-list';

it.each([
  'Ann Lee\nBob Ray\nCy Oh',
  '\ufeff  Ann   Lee \r\n\r\nBob\u00a0Ray\rCy Oh\r\n',
  '1. Ann Lee\n2) Bob Ray\n3 Cy Oh',
  'Class 4B\n\n- Ann Lee\n• Bob Ray\n*\tCy Oh',
  'Girls:\nAnn Lee\nBoys:\nBob Ray\nCy Oh',
  'NAME\nAnn Lee\nBob Ray\nCy Oh',
  'Ann Lee, Bob Ray, and Cy Oh',
  'Monday: Ann Lee, Bob Ray and Cy Oh\n',
  'Ann Lee,\nBob Ray,\nCy Oh',
  '"Ann Lee" <ann@example.org>; Bob Ray <bob@example.org>; Cy Oh',
  '1\tAnn\tLee\t4B\tann@example.org\n2\tBob\tRay\t4B\t\n3\tCy\tOh\t4A\t',
  'Autumn\nNo.,First name,Surname,Notes\n1,Ann,Lee,"new, keen"\n2,Bob,Ray,\n3,Cy,Oh,left-handed',
  'Team;Student Name\nRed;Ann Lee\nBlue;Bob Ray\nRed;Cy Oh',
])('reads the same three people in %j', (text) => {
  expect(readNameList(text)).toEqual({ ok: true, names: ['Ann Lee', 'Bob Ray', 'Cy Oh'] });
});

it.each([
  ['Lee, Ann\nRay, Bob', ['Lee Ann', 'Ray Bob']],
  ['First name,Last name\nMary Ann,van Dyke', ['Mary Ann van Dyke']],
  ['Anna\nAnna', ['Anna', 'Anna']],
  ['Player 1\nPlayer 2', ['Player 1', 'Player 2']],
  ['ann@example.org\nbob@example.org', ['ann@example.org', 'bob@example.org']],
  ['四年二班\n1、王小明\n2、陳怡君', ['王小明', '陳怡君']],
  ['王小明、陳怡君，林志豪', ['王小明', '陳怡君', '林志豪']],
  ['座號\t姓名\n01\t王小明', ['王小明']],
  ['<b>Ann\u0000\u202e', ['<b>Ann']],
])('reads %j', (text, names) => {
  expect(readNameList(text)).toEqual({ ok: true, names });
});

it.each([
  ['Ann\n\nBob, Cy, Dee', 'severalNames', 3],
  ['Ann Lee, Bob Ray\nCy Oh', 'severalNames', 1],
  [`Ann\n${'b'.repeat(81)}`, 'longListedName', 2],
  [' \n,\n', 'noNames', undefined],
  ['Ann\n'.repeat(501), 'tooManyNames', undefined],
])('refuses case %#, and says why', (text, fault, line) => {
  expect(readNameList(text)).toMatchObject({ fault, values: line ? { line } : {} });
});
