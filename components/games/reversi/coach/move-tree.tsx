import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { lineFrom, nodeAt, ROOT, type TreeNode } from '@/lib/games/reversi/tree';
import { SideSign } from '../side-sign';
import { GradeSign, MoveName } from './signs';
import type { Study } from './use-study';

const MOVE =
  'cursor-pointer rounded-lg -outline-offset-3 hover:bg-well aria-[current=true]:bg-accent aria-[current=true]:text-on-accent';

/** Scrolls the list alone. `scrollIntoView` would take a phone's page away from the board as well. */
export function keepInList(item: HTMLElement | null): void {
  const list = item?.offsetParent;
  if (item && list) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

interface Props {
  study: Study;
  node: TreeNode;
}

function Move({
  study,
  node,
  className,
  children,
}: Props & { className: string; children: ReactNode }): ReactNode {
  const isCurrent = node === study.node;
  return (
    <button
      type="button"
      ref={isCurrent ? keepInList : undefined}
      aria-current={isCurrent}
      onClick={() => study.goTo(node.path)}
      className={clsx(MOVE, className)}
    >
      {children}
    </button>
  );
}

function othersAt({ study: { cursor }, node }: Props): TreeNode[] {
  const { children } = nodeAt(cursor.tree, node.parent ?? ROOT);
  return children.filter((path) => path !== node.path).map((path) => nodeAt(cursor.tree, path));
}

/** A line that is not the game's, with its own other lines in brackets. */
function Aside({ study, node: first }: Props): ReactNode {
  return lineFrom(study.cursor.tree, first.path).map((node) => (
    <Fragment key={node.path}>
      <Move study={study} node={node} className="h-7 px-1.5">
        {node === first && <span className="opacity-70">{node.ply}. </span>}
        <MoveName move={node.move} />
      </Move>
      {node !== first &&
        othersAt({ study, node }).map((other) => (
          <Fragment key={other.path}>
            (<Aside study={study} node={other} />)
          </Fragment>
        ))}
    </Fragment>
  ));
}

function Asides({ study, nodes }: { study: Study; nodes: readonly TreeNode[] }): ReactNode {
  return nodes.map((node) => (
    <div
      key={node.path}
      className="col-span-full my-0.5 ml-2 border-l-2 border-brass bg-well-tint pl-1 text-sm"
    >
      <Aside study={study} node={node} />
    </div>
  ));
}

export function MoveTree({ study }: { study: Study }): ReactNode {
  const t = useTranslations('games.reversi');
  const { tree } = study.cursor;
  const end = nodeAt(tree, study.game.moves);
  if (tree.size === 1) return <p className="p-3 text-center text-sm text-muted">{t('noMoves')}</p>;

  // A dense grid fills each row of the game's moves before the other lines that branch from it.
  return (
    <div className="grid grid-flow-dense grid-cols-4 p-1">
      {lineFrom(tree, ROOT)
        .slice(1, end.ply + 1)
        .map((node) => {
          const mistake = study.mistakeAt(node);
          return (
            <Fragment key={node.path}>
              <Move study={study} node={node} className="flex h-8 items-center gap-1 px-1 font-medium">
                <span className="min-w-4 text-right text-xs tabular-nums opacity-70">{node.ply}</span>{' '}
                {mistake ? (
                  <GradeSign grade={mistake.grade} />
                ) : (
                  <SideSign seat={nodeAt(tree, node.parent ?? ROOT).state.turn ?? 0} />
                )}{' '}
                <MoveName move={node.move} />
              </Move>
              <Asides study={study} nodes={othersAt({ study, node })} />
            </Fragment>
          );
        })}
      <Asides study={study} nodes={end.children.map((path) => nodeAt(tree, path))} />
    </div>
  );
}
