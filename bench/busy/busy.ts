/** `npm run bench -- --only busy`: how long a move takes beside every page and route. See bench/README.md. */
import { figure, markdownTable } from '../markdown';
import { percentile } from '../meter';
import { measure, MOVES_A_SECOND, TABLES, type Measured, type Plan, type Sample } from './measure';
import { withSite } from './site';

const MOST_TIMES_QUIET = 3;

function report({ quiet, samples, costs }: Measured): string {
  const ratio = (latencies: number[], share: number): number =>
    percentile(latencies, share) / percentile(quiet, share);
  const times = (latencies: number[]): string[] =>
    [0.5, 0.99].flatMap((share) => [percentile(latencies, share), ratio(latencies, share)]).map(figure);
  const heads = ['p50, ms', '× quiet', 'p99, ms', '× quiet'];
  const isOver = ({ latencies }: Sample): boolean => ratio(latencies, 0.99) > MOST_TIMES_QUIET;

  const byLoad = samples.map(({ name, latencies, statuses }) => [
    name,
    ...times(latencies),
    figure(statuses.length),
    [...new Set(statuses)].join(' '),
  ]);
  const byKind = [...new Set(samples.map(({ kind }) => kind))].map((kind) => {
    const own = samples.filter((sample) => sample.kind === kind);
    return [
      kind,
      ...times(own.flatMap(({ latencies }) => latencies)),
      `${own.filter(isOver).length} of ${own.length}`,
    ];
  });
  return [
    markdownTable([['Beside', ...heads, 'Replies', 'Statuses'], ...byLoad]),
    markdownTable([
      ['Beside', ...heads, `Over ${MOST_TIMES_QUIET} ×`],
      ['Nothing', ...times(quiet)],
      ...byKind,
    ]),
    ...Object.entries(costs).map(([name, value]) => `${name}: ${figure(value)}`),
  ].join('\n\n');
}

/** `databases` maps a title to a PostgreSQL server's address, or to nothing for the embedded database. */
export async function busy(
  databases: Map<string, string>,
  plan: Plan,
  profile: string | undefined,
): Promise<void> {
  for (const [title, postgres] of databases) {
    const measured = await withSite(postgres, profile, (site) => measure(site, plan));
    console.log(`\n${title}: ${TABLES} tables, ${MOVES_A_SECOND} moves a second, Node ${process.version}.\n`);
    console.log(report(measured));
  }
}
