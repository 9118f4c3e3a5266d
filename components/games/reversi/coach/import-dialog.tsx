import { FileUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { Imported } from '@/lib/games/reversi/records/record';
import { useCommand } from '../../../session/use-command';
import { buttonClass } from '../../../ui/button';
import { FormDialog } from '../../../ui/form-dialog';
import { RecordText } from './record-text';

interface Props {
  onOpen: (game: Imported) => void;
  onClose: () => void;
}

function GamePicker({ games, onOpen, onClose }: Props & { games: Imported[] }): ReactNode {
  const t = useTranslations('coach');
  const [index, setIndex] = useState(0);
  const title = t('import.several', { count: games.length });
  return (
    <FormDialog
      title={title}
      submit={t('import.open')}
      onSubmit={() => games[index] && onOpen(games[index])}
      onClose={onClose}
    >
      <select
        aria-label={title}
        size={Math.min(games.length, 8)}
        value={index}
        onChange={(event) => setIndex(Number(event.target.value))}
        className="min-h-11 w-full rounded-xl border border-line bg-page p-1 *:rounded-lg *:p-2"
      >
        {games.map(({ names, discs }, each) => (
          <option key={each} value={each}>
            {`${each + 1}. ${names?.[0] || t('sides.black')} ${discs.join('–')} ${names?.[1] || t('sides.white')}`}
          </option>
        ))}
      </select>
    </FormDialog>
  );
}

export function ImportDialog(props: Props): ReactNode {
  const t = useTranslations('coach.import');
  const { run, isBusy } = useCommand();
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  const [games, setGames] = useState<Imported[]>();

  async function read(file: Blob): Promise<void> {
    const reply = await run(() => api('POST /reversi/import', file), setError);
    if (!reply.ok) return;
    const [first, second] = reply.value.games;
    if (first && !second) props.onOpen(first);
    else setGames(reply.value.games);
  }

  if (games) return <GamePicker {...props} games={games} />;
  return (
    <FormDialog
      title={t('title')}
      submit={t('submit')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => void read(new Blob([text]))}
      onClose={props.onClose}
    >
      <RecordText
        label={t('paste')}
        value={text}
        placeholder="f5 d6 c3 d3 c4 …"
        onChange={(event) => setText(event.target.value)}
      />
      <label
        className={buttonClass(
          'quiet',
          'w-full outline-offset-2 outline-accent-text has-focus-visible:outline-3',
        )}
      >
        <FileUp className="size-4" />
        {t('file')}
        <input
          type="file"
          className="sr-only"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void read(file);
            // Cleared so that picking the same file again, after correcting it, fires another change.
            target.value = '';
          }}
        />
      </label>
    </FormDialog>
  );
}
