import type { ReactNode } from 'react';

interface Props {
  heads: ReactNode[];
  /** Each row's name, and then its figures. */
  rows: { id: string; name: ReactNode; figures: ReactNode[] }[];
}

/** A few columns of figures, narrow enough for a phone. */
export function FigureTable({ heads, rows }: Props): ReactNode {
  return (
    <table className="w-full text-right text-sm tabular-nums [&_tr>*]:py-1.5 [&_tr>*+*]:pl-2 [&_tr>:first-child]:text-left">
      <thead className="align-bottom text-xs text-muted">
        <tr>
          {heads.map((head, column) => (
            <th key={column} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, figures }) => (
          <tr key={id} className="border-t border-line">
            <th scope="row" className="font-normal wrap-anywhere">
              {name}
            </th>
            {figures.map((figure, column) => (
              <td key={column} className="whitespace-nowrap">
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
