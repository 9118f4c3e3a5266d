/**
 * What the fair-play view shows of a player who copies level 5, and of players as strong as levels 2 to 4. The games are
 * seeded and the reviews are counted in positions, so every machine prints the same figures.
 */
import { range } from '../../lib/games/range';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import { compare, figuresOf, SAMPLE, type Comparison, type Figures } from '../../lib/games/reversi/fair-play';
import { sum } from '../../lib/games/sum';
import { jobsOf, verdictOn } from '../../lib/server/features/coach/verdicts';
import type { Examine } from '../../lib/server/platform/threads/pool';
import { markdownTable } from '../markdown';
import { playGame, type Player } from './games';

const PLAYERS_OF_A_KIND = 5;
const HONEST = [2, 3, 4] as const;

/** Each is shown beside peers who play at an honest level: their own, or for a cheat the strongest that they could pass for. */
const KINDS: { name: string; player: Player; peers: (typeof HONEST)[number] }[] = [
  ...HONEST.map((level) => ({ name: `Level ${level}`, player: level, peers: level })),
  { name: 'Copies level 5', player: 5, peers: 4 },
  { name: 'Level 3, and every other move from 5', player: (ply) => (ply % 4 < 2 ? 5 : 3), peers: 3 },
];

const examine: Examine = (job) => Promise.resolve(analyse(job.board, job.seat, job));
let seed = 0;

/** The player takes each seat in turn, and meets each honest level in turn. */
async function play(player: Player, count: number): Promise<Figures[]> {
  const games: Figures[] = [];
  for (const index of range(count)) {
    const [seat, other] = [index % 2 === 0 ? 0 : 1, HONEST[index % HONEST.length] ?? 2] as const;
    const { line } = playGame(8, seat === 0 ? [player, other] : [other, player], seed++);
    const positions = await Promise.all(jobsOf(line).map((job) => verdictOn(job, examine)));
    const figures = figuresOf(line, positions, seat);
    if (figures) games.push(figures);
  }
  return games;
}

function meanAndRange(
  views: readonly Comparison[],
  figure: (view: Comparison) => number | null | undefined,
): string {
  const values = views.map((view) => figure(view) ?? NaN);
  const [mean, least, most] = [
    sum(values, (value) => value) / values.length,
    Math.min(...values),
    Math.max(...values),
  ];
  return `${mean.toFixed(1)} (${Math.round(least)}–${Math.round(most)})`;
}

const peerGames = new Map<number, Figures[]>();
for (const level of HONEST) peerGames.set(level, await play(level, SAMPLE.peers * SAMPLE.gamesOfPeer));

const rows = [['Player', 'Peers', 'Accuracy, %', 'Agreement, %', `Outstanding, of ${SAMPLE.games}`]];
for (const { name, player, peers } of KINDS) {
  const views: Comparison[] = [];
  while (views.length < PLAYERS_OF_A_KIND)
    views.push(compare(await play(player, SAMPLE.games), peerGames.get(peers) ?? []));
  rows.push([
    name,
    `Level ${peers}`,
    meanAndRange(views, ({ own }) => own?.means.accuracy),
    meanAndRange(views, ({ own }) => own?.means.agreement),
    meanAndRange(views, ({ outstanding }) => outstanding),
  ]);
  console.error(rows.at(-1)?.join('  '));
}
console.log(markdownTable(rows));
