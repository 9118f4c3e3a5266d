import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import {
  EXTENSIONS,
  NOTATIONS,
  writeRecord,
  type DatedRecord,
  type Notation,
} from '@/lib/games/reversi/records/write';
import { Choice } from '../../../ui/choice';
import { CopyButton, CopyField } from '../../../ui/copy-field';
import { FormDialog } from '../../../ui/form-dialog';
import { RecordText } from './record-text';

interface Props {
  game: DatedRecord;
  /** The link to the position on the board. */
  address: string;
  onClose: () => void;
}

export function ShareDialog({ game, address, onClose }: Props): ReactNode {
  const t = useTranslations();
  const [format, setFormat] = useState<Notation>('transcript');
  const text = writeRecord(game, format);

  function download(): void {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    Object.assign(document.createElement('a'), { href, download: `reversi.${EXTENSIONS[format]}` }).click();
  }

  return (
    <FormDialog
      title={t('coach.share.title')}
      submit={t('coach.share.download')}
      dismiss={t('site.close')}
      onSubmit={download}
      onClose={onClose}
    >
      <CopyField label={t('coach.share.link')} text={new URL(address, location.href).href} />
      <Choice
        label={t('coach.share.format')}
        values={NOTATIONS}
        value={format}
        describe={(each) => t(`coach.share.formats.${each}`)}
        onChange={setFormat}
      />
      <RecordText label={t('coach.share.text')} readOnly value={text} />
      <CopyButton text={text} className="w-full" />
    </FormDialog>
  );
}
