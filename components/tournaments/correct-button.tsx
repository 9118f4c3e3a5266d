import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { Pairing } from '@/lib/protocol/standings';
import { WINNERS } from '@/lib/tournament/scoring';
import { useNameOf } from '../players/use-name-of';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { FormDialog } from '../ui/form-dialog';
import { NumberField } from '../ui/number-field';
import { useAct, type ActProps, type DialogProps } from './use-act';

function CorrectDialog({
  tournament,
  pairing,
  onChange,
  onClose,
}: DialogProps & { pairing: Pairing }): ReactNode {
  const t = useTranslations('tournament.directing');
  const nameOf = useNameOf();
  const { act, isBusy } = useAct(onChange);
  const [error, setError] = useState<string | null>(null);
  const [outcome, setOutcome] = useState(pairing.outcome ?? 'tie');
  const [[first, second], setScore] = useState([NaN, NaN] as [number, number]);
  const names = { first: nameOf(pairing.players[0]), second: nameOf(pairing.players[1]) };
  const hasScore = outcome !== 'neither' && !(Number.isNaN(first) && Number.isNaN(second));

  async function correct(): Promise<void> {
    const decision = { outcome, score: hasScore ? ([first, second] as const) : null };
    const ids = [tournament.id, String(pairing.id)] as const;
    if (await act(() => api('PATCH /tournaments/{id}/results/{resultId}', ...ids, decision), setError))
      onClose();
  }

  return (
    <FormDialog
      title={t('correct')}
      submit={t('correctAction')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => void correct()}
      onClose={onClose}
    >
      <Choice
        label={t('winner')}
        values={WINNERS}
        value={outcome}
        describe={(each) => (each === 'first' || each === 'second' ? names[each] : t(`winners.${each}`))}
        onChange={setOutcome}
      />
      <fieldset
        disabled={outcome === 'neither'}
        className="grid grid-cols-2 items-end gap-3 wrap-anywhere disabled:hidden"
      >
        <NumberField
          label={t('scoreOf', { name: names.first })}
          min={0}
          required={hasScore}
          onChange={(value) => setScore([value, second])}
        />
        <NumberField
          label={t('scoreOf', { name: names.second })}
          min={0}
          required={hasScore}
          onChange={(value) => setScore([first, value])}
        />
      </fieldset>
      <p className="text-sm text-muted">{t('aboutCorrection')}</p>
    </FormDialog>
  );
}

export function CorrectButton(props: ActProps & { pairing: Pairing }): ReactNode {
  const t = useTranslations('tournament.directing');
  const [isOpen, setIsOpen] = useState(false);
  const [first, second] = props.pairing.players;
  return (
    <>
      <Button
        tone="plain"
        title={t('correct')}
        aria-label={t('correctOf', { first: first.name, second: second.name })}
        onClick={() => setIsOpen(true)}
      >
        <Pencil className="size-4" />
      </Button>
      {isOpen && <CorrectDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
