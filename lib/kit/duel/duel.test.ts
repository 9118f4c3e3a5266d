import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { kit, lacksRhino, ownFolder, readLines, RHINO, standIn, startKit } from '../../../e2e/support/kit';
import { reversi } from '../../games/reversi/game';
import { statesOf } from '../../games/reversi/line';
import { readRecords } from '../../games/reversi/records/read';
import { scan } from '../../games/reversi/records/scan';
import { matchSchema } from '../../protocol/resources';
import { readConditions } from './conditions';

async function duel(...words: string[]) {
  const folder = ownFolder();
  const files = ['--ndjson', `${folder}/games.ndjson`];
  const { code, out, err } = await kit(
    'duel',
    '--seed',
    '1',
    '--concurrency',
    '1',
    '--json',
    ...files,
    ...words,
  );
  expect(code, err).toBe(0);
  return { result: JSON.parse(out), games: readLines(`${folder}/games.ndjson`), err };
}

const movesOf = ({ options, actions }: any) =>
  options.opening + actions.map(({ action }: any) => action.cell).join('');

/** The names of those who had to pass in these games. */
function passers(games: any[]) {
  const names = games.flatMap((game) => {
    const turns = statesOf({ size: 8, moves: movesOf(game) })
      .at(-1)!
      .moves.split(' ');
    return turns.flatMap((turn, index) => (turn === 'pass' ? [game.players[index % 2]] : []));
  });
  return new Set(names);
}

describe('a duel', () => {
  it.skipIf(lacksRhino)('plays GRhino in games where each side passes, and saves them as PGN', async () => {
    const pgn = `${ownFolder()}/games.pgn`;
    const { result, games } = await duel(RHINO, 'level:3', '--games', '12', '--pgn', pgn);
    expect(result).toMatchObject({ games: 12, distinct: 12, forfeits: [0, 0] });
    expect(result.wins).toBe(games.filter(({ players, winner }) => players[winner] === RHINO).length);
    expect(passers(games).size).toBe(2);
    expect([...readRecords(scan(fs.readFileSync(pgn, 'utf8')))]).toMatchObject(
      games.map((game) => ({ game: { moves: movesOf(game), names: game.players, finished: true } })),
    );
  });

  it('plays the same game by every protocol, passes included, and tells each its time', async () => {
    const flags = ['--games', '6', '--move-time', '30', '--verbose'];
    const first = await duel(standIn('gtp'), standIn('nboard', 'edax').replace(':', ':5:'), ...flags);
    const second = await duel(standIn('lines'), standIn('nboard', 'ntest'), ...flags);
    expect(first.games.map(movesOf)).toEqual(second.games.map(movesOf));
    expect(first.result).toMatchObject({
      games: 6,
      distinct: 3,
      elo: 0,
      pairs: [0, 0, 3, 0, 0],
      forfeits: [0, 0],
    });
    for (const line of [
      'time_settings 0 30 1',
      'time_left white 30 1',
      '> quit',
      ' pass',
      'set depth 5',
      'TI[0:30]',
    ])
      expect(first.err).toContain(line);
  });

  it('repeats itself for a seed on any number of tables, and stops once a sequential test is decided', async () => {
    const words = ['level:3', 'level:1', '--sprt', '0,100', '--option', 'size=10'];
    const [one, three] = [await duel(...words), await duel(...words, '--concurrency', '2')];
    expect(three.games).toEqual(one.games);
    expect(one.result).toMatchObject({ sprt: { accepted: 'high' }, games: one.games.length });
    expect(one.games.length).toBeLessThan(40);
  });

  it('takes no evidence from pairs that repeat, and warns that GTP cannot be told a fraction', async () => {
    const players = [standIn('gtp'), standIn('lines'), '--option', 'opening=', '--move-time', '9.5'];
    const [once, often] = [
      await duel(...players, '--games', '2'),
      await duel(...players, '--games', '20', '--sprt', '0,200'),
    ];
    expect(often.result).toMatchObject({
      games: 20,
      repeats: 9,
      margin: once.result.margin,
      sprt: { accepted: null },
    });
    expect(once.err).toContain('GTP counts whole seconds');
  });

  it('counts a crash, a wrong answer and a hang as losses with their reasons, and goes on', async () => {
    const { result, games, err } = await duel(
      standIn('lines', 'unruly'),
      standIn('lines'),
      '--games',
      '6',
      '--move-time',
      '4',
      '--option',
      'opening=f5d6',
    );
    expect(games.map(({ forfeit }) => forfeit && [forfeit.kind, forfeit.reason])).toEqual([
      ['crash', 'ended with exit code 3'],
      ['illegal', 'played {"type":"place","cell":"a1"}, which breaks the rule flips-nothing'],
      ['illegal', expect.stringContaining('"thinking…", which is not JSON')],
      ['illegal', expect.stringContaining('cell: Expected a column letter')],
      ['timeout', 'gave no answer in 4.8 s'],
      null,
    ]);
    expect(result.forfeits).toEqual([5, 0]);
    expect(games.slice(0, 5).map(({ winner }) => winner)).toEqual([1, 0, 1, 0, 1]);
    for (const number of [1, 5]) expect(err).toContain(`  | <b>last words</b> in game${number}`);
  });

  it('shows a program the match as the API would, with only its own secrets', async () => {
    const file = `${ownFolder()}/seen`;
    const flags = ['--game', 'RPS', '--option', 'rounds=30', '--games', '2'];
    const { result } = await duel('level:5', standIn('lines', 'spy', file), ...flags);
    expect(result).toMatchObject({ wins: 2, forfeits: [0, 0] });
    const seen = readLines(file).map(({ match }) => matchSchema.strict().parse(match));
    expect(seen[0]).toMatchObject({ you: 1, n: 0, toAct: [1] });
    expect(seen[0]!.view).toEqual({
      played: 0,
      isOver: false,
      score: [0, 0],
      thrown: [true, false],
      hand: null,
      recent: [],
    });
    expect(seen).toHaveLength(60);
  });

  it('ends on Ctrl-C with the score so far, and leaves no process, nor any that one has started', async () => {
    const file = `${ownFolder()}/pids`;
    const words = [
      'duel',
      standIn('lines', 'parent', file),
      standIn('lines'),
      '--concurrency',
      '1',
      '--move-time',
      '100',
    ];
    const { child, ended } = startKit(words, {}, 'dist/parlor.js');
    await expect.poll(() => readLines(file)).toHaveLength(1);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({
      code: 130,
      out: expect.stringContaining('Games     2, 1 distinct'),
      err: '',
    });
    // A process whose parent has gone is a zombie until the system collects it.
    const isRunning = (pid: number) =>
      spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' })
        .stdout.trim()
        .replace(/^Z.*/, '') !== '';
    expect(isRunning(process.pid)).toBe(true);
    await expect.poll(() => readLines(file)[0].filter(isRunning)).toEqual([]);
  });

  it('stops at once for a command that does not exist', async () => {
    expect(await kit('duel', 'gtp:no-such-engine', 'lines:cat')).toMatchObject({
      code: 1,
      err: expect.stringMatching(/^gtp:no-such-engine could not be started\.\n.*not found\n$/),
    });
  });
});

it('has a legal opening for each pair on every board, and refuses wrong options in words', () => {
  for (const size of [8, 10, 12]) {
    const { optionsOf } = readConditions({ game: 'reversi', option: { size }, seed: '' });
    const options = Array.from({ length: 200 }, (_, pair) => reversi.options.parse(optionsOf(pair)));
    expect(new Set(options.map(({ opening }) => opening)).size).toBe(200);
  }
  const read = (option: any) => readConditions({ game: 'reversi', option, seed: '' }).optionsOf(7);
  expect([read({ opening: '' }), read({ opening: 'f5 d6' })]).toEqual([
    { size: 8 },
    { size: 8, opening: 'f5d6' },
  ]);
  expect(() => read({ opening: 'f5a1' })).toThrow('opening: Move 2, a1, is not legal');
  expect(() => read({ sise: 10 })).toThrow('"sise"');
});
