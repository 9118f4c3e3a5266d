import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { GameRecord } from '@/lib/games/reversi/records/record';
import { withMoves } from '@/lib/games/reversi/records/with-moves';
import { EXTENSIONS, FORMATS, writeRecord, type Format } from '@/lib/games/reversi/records/write';
import { isForWthor, writeWthor } from '@/lib/games/reversi/records/wthor';
import { Choice } from '../../../ui/choice';
import { CopyButton, CopyField } from '../../../ui/copy-field';
import { FormDialog } from '../../../ui/form-dialog';
import { RecordText } from './record-text';

type Scope = 'game' | 'line' | 'tree';

/** Some browsers fetch a download's address only after asking where to save it. */
const SAVING_MS = 60_000;

interface Props {
  game: GameRecord;
  /** The moves of the line on the board, to its end. */
  line: string;
  /** The link to the position on the board. */
  address: string;
  onClose: () => void;
}

function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

export function ShareDialog({ game, line, address, onClose }: Props): ReactNode {
  const t = useTranslations();
  const isAside = line !== game.moves;
  const [scope, setScope] = useState<Scope>(isAside ? 'line' : 'game');
  const [chosen, setChosen] = useState<Format>('transcript');
  const scopes: Scope[] = [
    'game',
    ...(isAside ? ['line' as const] : []),
    ...(game.variations ? ['tree' as const] : []),
  ];
  const record = scope === 'tree' ? game : withMoves(game, scope === 'line' ? line : game.moves);
  const formats = FORMATS.filter((each) =>
    scope === 'tree' ? each === 'pgn' : each !== 'wthor' || isForWthor(record),
  );
  const format = formats.includes(chosen) ? chosen : 'pgn';

  const text = format === 'wthor' ? null : writeRecord(record, format);

  return (
    <FormDialog
      title={t('coach.share.title')}
      submit={t('coach.share.download')}
      dismiss={t('site.close')}
      onSubmit={() => save(`reversi.${EXTENSIONS[format]}`, text ?? writeWthor(record, new Date()))}
      onClose={onClose}
    >
      <CopyField label={t('coach.share.link')} text={new URL(address, location.href).href} />
      {scopes.length > 1 && (
        <Choice
          label={t('coach.share.scope')}
          values={scopes}
          value={scope}
          describe={(each) => t(`coach.share.scopes.${each}`)}
          onChange={setScope}
        />
      )}
      <Choice
        label={t('coach.share.format')}
        values={formats}
        value={format}
        describe={(each) => t(`coach.share.formats.${each}`)}
        onChange={setChosen}
      />
      {text === null ? (
        <p className="text-sm text-muted">{t('coach.share.holds.wthor')}</p>
      ) : (
        <>
          <RecordText label={t('coach.share.text')} rows={scopes.length > 1 ? 2 : 5} readOnly value={text} />
          <CopyButton text={text} className="w-full" />
        </>
      )}
    </FormDialog>
  );
}
