import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../base/errors';
import { counted } from '../base/text';
import { describeRepeats } from '../duel/report';
import { run, type RunFlags } from '../duel/run';
import { meetingsOf, type Meeting } from '../duel/tables';
import { readEntrant, type Entrant, type Setting } from '../players/spec';
import { readRoster } from './roster';
import { Standings } from './standings';
import { figuresOf, tableAsCsv, tableAsPage, tableAsText } from './table';

const DEFAULT_GAMES = 20;

export interface LeagueFlags extends RunFlags {
  kitFile: string;
  out?: string;
}

function readEntrants(file: string, setting: Setting): Entrant[] {
  return readRoster(fs.readFileSync(file, 'utf8')).map(({ name, player, line }) => {
    try {
      return readEntrant(player, setting, name);
    } catch (error) {
      throw error instanceof UsageError ? new UsageError(`Line ${line}: ${error.message}`) : error;
    }
  });
}

/** Every two play the same openings. */
function* allAgainstAll(entrants: readonly Entrant[], games: number): Generator<Meeting> {
  for (const [index, first] of entrants.entries())
    for (const second of entrants.slice(index + 1)) yield* meetingsOf([first, second], games);
}

export async function leagueCommand(file: string, flags: LeagueFlags, signal: AbortSignal): Promise<void> {
  const { dir, name: title } = path.parse(file);
  const { game, option = {}, seed, games = DEFAULT_GAMES, out = path.join(dir, `${title}-table`) } = flags;
  if (games % 2 === 1)
    throw new UsageError('Give an even number of games, so that each opening is played from both seats.');
  const entrants = readEntrants(file, { ...flags, folder: path.resolve(dir) });
  const [csvFile, pageFile] = [`${out}.csv`, `${out}.html`];
  if (path.resolve(csvFile) === path.resolve(file))
    throw new UsageError(`The table would replace ${file}. Give another --out.`);
  // Better now than after hours of play.
  fs.accessSync(path.dirname(csvFile), fs.constants.W_OK);

  const total = (games * entrants.length * (entrants.length - 1)) / 2;
  console.error(
    `${entrants.length} players, ${total} games. Their programs run with your own rights, in no sandbox.`,
  );
  const standings = new Standings();
  let [finished, latest] = [0, ''];
  await run(flags, {
    total,
    meetings: allAgainstAll(entrants, games),
    signal,
    describe: () => latest,
    hear({ played }): boolean {
      standings.add(played);
      [finished, latest] = [played.number, played.players.toSorted().join(' and ')];
      return true;
    },
  });

  const rows = standings.rows();
  const { repeats } = standings;
  const caveats = repeats > 0 ? [describeRepeats(repeats)] : [];
  if (finished < total)
    console.error(`Stopped after ${finished} of ${total} games, so the table is incomplete.`);
  console.log(
    flags.json
      ? JSON.stringify({ games: finished, repeats, seed, players: rows.map(figuresOf) })
      : [tableAsText(rows), ...caveats].join('\n'),
  );
  if (finished === 0) return;
  const options = Object.entries(option).map(([key, value]) => `, ${key} ${String(value)}`);
  const terms = `${finished} of ${counted(total, 'game')} of ${game}${options.join('')}, seed ${seed}.`;
  fs.writeFileSync(csvFile, tableAsCsv(rows));
  fs.writeFileSync(pageFile, tableAsPage(rows, title, [terms, ...caveats].join(' ')));
  console.error(`Wrote ${csvFile} and ${pageFile}.`);
}
