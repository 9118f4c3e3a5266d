import { FileUp, List } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { upload } from '@/lib/client/upload';
import type { Imported } from '@/lib/games/reversi/records/record';
import type { ImportReply } from '@/lib/protocol/games/reversi-records';
import { MAX_FILE_BYTES } from '@/lib/protocol/limits';
import { useExplain } from '../../../session/use-explain';
import { Button, buttonClass } from '../../../ui/button';
import { FormDialog } from '../../../ui/form-dialog';
import { ProgressBar } from '../../../ui/progress-bar';
import { GamePicker } from './game-picker';
import { RecordText } from './record-text';

/** It outlives the dialog, so that another game of a large file opens without sending it again. */
let lastList: ImportReply | undefined;

function remember(list: ImportReply): ImportReply {
  lastList = list;
  return list;
}

interface Props {
  onOpen: (game: Imported) => void;
  onClose: () => void;
}

export function ImportDialog(props: Props): ReactNode {
  const t = useTranslations('coach.import');
  const explain = useExplain();
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  const [sent, setSent] = useState<number | null>(null);
  const [list, setList] = useState<ImportReply>();
  const sending = useRef<AbortController>(null);
  useEffect(() => (): void => sending.current?.abort(), []);

  async function read(file: Blob): Promise<void> {
    sending.current?.abort();
    const { signal } = (sending.current = new AbortController());
    const isTooLarge = file.size > MAX_FILE_BYTES;
    setError(isTooLarge ? t('tooLarge', { megabytes: MAX_FILE_BYTES / 2 ** 20 }) : null);
    setSent(isTooLarge ? null : 0);
    if (isTooLarge) return;

    const reply = await upload('POST /reversi/import', file, setSent, signal);
    if (signal.aborted) return;
    setSent(null);
    if (!reply.ok) return setError(explain(reply.problem));
    const { games, skipped, notes } = reply.value;
    if (games[0] && games.length + skipped.length === 1 && !notes) props.onOpen(games[0]);
    else setList(remember(reply.value));
  }

  if (list) return <GamePicker {...props} list={list} />;
  return (
    <FormDialog
      title={t('title')}
      submit={t('submit')}
      error={error}
      isBusy={sent !== null}
      onSubmit={() => void read(new Blob([text]))}
      onClose={props.onClose}
    >
      <RecordText
        label={t('paste')}
        value={text}
        placeholder="f5 d6 c3 d3 c4 …"
        onChange={(event) => setText(event.target.value)}
      />
      <label className="block">
        <input
          type="file"
          className="peer sr-only"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void read(file);
            // Cleared so that picking the same file again, after correcting it, fires another change.
            target.value = '';
          }}
        />
        <span
          className={buttonClass(
            'quiet',
            'flex outline-offset-2 outline-accent-text peer-focus-visible:outline-3',
          )}
        >
          <FileUp className="size-4" />
          {t('file')}
        </span>
      </label>
      {lastList && sent === null && (
        <Button tone="quiet" className="w-full" onClick={() => setList(lastList)}>
          <List className="size-4" />
          {t('lastList', { count: lastList.games.length })}
        </Button>
      )}
      {sent !== null && (
        <div className="text-sm text-muted tabular-nums">
          {sent < 1 ? t('sending', { sent }) : t('reading')}
          <ProgressBar aria-label={t('progress')} value={sent < 1 ? sent : undefined} />
        </div>
      )}
    </FormDialog>
  );
}
