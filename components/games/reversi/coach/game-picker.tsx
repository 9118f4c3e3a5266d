import { useTranslations } from 'next-intl';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { Imported } from '@/lib/games/reversi/records/record';
import { listGames, searchGames, type ListedGame } from '@/lib/games/reversi/records/search';
import type { ImportReply } from '@/lib/protocol/games/reversi-records';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { useFacts } from './facts';

const SHOWN_AT_ONCE = 50;
/** A shorter list needs no search. */
const LEAST_TO_SEARCH = 6;

interface Props {
  list: ImportReply;
  onOpen: (game: Imported) => void;
  onClose: () => void;
}

/** A list that may be very long, a part at a time. */
function LongList<Item>({
  items,
  children,
}: {
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}): ReactNode {
  const t = useTranslations('coach.import');
  const [count, setCount] = useState(SHOWN_AT_ONCE);
  return (
    <ul>
      {items.slice(0, count).map((item, index) => (
        <li key={index}>{children(item)}</li>
      ))}
      {items.length > count && (
        <li>
          <Button
            tone="plain"
            className="w-full text-sm text-accent-text"
            onClick={() => setCount(count + SHOWN_AT_ONCE)}
          >
            {t('more')}
          </Button>
        </li>
      )}
    </ul>
  );
}

function Remarks({ title, remarks }: { title: string; remarks?: readonly { detail: string }[] }): ReactNode {
  if (!remarks?.length) return null;
  return (
    <details open={remarks.length <= 2} className="rounded-xl border-l-4 border-brass bg-well text-sm">
      <summary className="cursor-pointer p-3 font-semibold">{title}</summary>
      <div tabIndex={0} role="group" aria-label={title} className="max-h-36 overflow-y-auto px-3 pb-2">
        <LongList items={remarks}>
          {({ detail }) => <p className="pb-1.5 wrap-anywhere">{detail}</p>}
        </LongList>
      </div>
    </details>
  );
}

function GameRow({
  listed: { number, game },
  onOpen,
}: Pick<Props, 'onOpen'> & { listed: ListedGame }): ReactNode {
  const t = useTranslations('coach');
  const facts = useFacts()(game);
  const { names, discs, moves } = game;
  return (
    <button
      type="button"
      onClick={() => onOpen(game)}
      className="flex w-full cursor-pointer items-baseline gap-2.5 rounded-lg p-2 text-left -outline-offset-3 hover:bg-well"
    >
      <span className="min-w-5 text-right text-xs text-muted tabular-nums">{number}</span>{' '}
      <span className="min-w-0 flex-1">
        <span className="block font-medium wrap-anywhere">
          <bdi>{names?.[0] || t('sides.black')}</bdi>{' '}
          <span className="whitespace-nowrap text-muted tabular-nums">{discs.join('–')}</span>{' '}
          <bdi>{names?.[1] || t('sides.white')}</bdi>
        </span>{' '}
        <span className="block truncate text-sm text-muted">
          {[...facts, moves].filter(Boolean).join(' · ')}
        </span>
      </span>
    </button>
  );
}

/** The games of a file, and what was wrong with any. */
export function GamePicker({ list, onOpen, onClose }: Props): ReactNode {
  const t = useTranslations('coach.import');
  const { games, skipped, notes } = list;
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed);
  const all = useMemo(() => listGames(games, skipped), [games, skipped]);
  const found = useMemo(() => searchGames(all, query), [all, query]);
  const isLong = games.length >= LEAST_TO_SEARCH;
  return (
    <FormDialog
      title={t('several', { count: games.length })}
      onSubmit={() => found.length === 1 && found[0] && onOpen(found[0].game)}
      onClose={onClose}
    >
      <Remarks title={t('skipped', { count: skipped.length })} remarks={skipped} />
      <Remarks title={t('notes', { count: notes?.length ?? 0 })} remarks={notes} />
      {isLong && (
        <div>
          <Field
            type="search"
            required={false}
            label={t('search')}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <p role="status" className="mt-1 text-right text-sm text-muted tabular-nums">
            {t('found', { count: found.length })}
          </p>
        </div>
      )}
      <div
        className={`overflow-y-auto rounded-xl border border-line p-1 ${isLong ? 'h-[min(22rem,36dvh)]' : ''}`}
        key={query}
      >
        <LongList items={found}>{(listed) => <GameRow listed={listed} onOpen={onOpen} />}</LongList>
      </div>
    </FormDialog>
  );
}
