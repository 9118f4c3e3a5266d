import type { ReactNode } from 'react';
import { Card } from './card';

interface Row {
  id: string;
  rank: number;
  player: ReactNode;
  figures: ReactNode[];
}

interface Props {
  /** For the rank, the player and then each figure. */
  heads: string[];
  rows: Row[];
  /** The reader's own row. */
  currentId?: string;
}

export function RankTable({ heads, rows, currentId }: Props): ReactNode {
  return (
    <Card className="overflow-hidden">
      <table className="w-full text-right whitespace-nowrap tabular-nums [&_:is(td,th)]:px-1.5 [&_:is(td,th)]:py-2 sm:[&_:is(td,th)]:px-4 [&_tr>:first-child]:pl-3 [&_tr>:last-child]:pr-3">
        <thead className="text-xs text-muted sm:text-sm">
          <tr className="*:nth-2:w-full *:nth-2:text-left">
            {heads.map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, rank, player, figures }) => (
            <tr
              key={id}
              aria-current={id === currentId}
              className="border-t border-line aria-[current=true]:bg-brass-tint aria-[current=true]:shadow-[inset_4px_0_var(--accent)]"
            >
              <td>{rank}</td>
              <th scope="row" className="max-w-0 font-semibold">
                <span className="flex items-center gap-1">{player}</span>
              </th>
              {figures.map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
