import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { User } from '@/lib/protocol/resources';
import { stageOf, termsOf } from '@/lib/protocol/tournament-terms';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { changeBetween, draftOf } from './form/draft';
import { TermsDialog } from './form/terms-dialog';
import { DirectorsDialog, RemoveDialog } from './roster-dialogs';
import { useAct, type ActProps, type DialogProps } from './use-act';

const COMMANDS = {
  start: 'POST /tournaments/{id}/start',
  pause: 'PUT /tournaments/{id}/pause',
  resume: 'DELETE /tournaments/{id}/pause',
  end: 'POST /tournaments/{id}/end',
  cancel: 'DELETE /tournaments/{id}',
} as const;

type Dialog = 'edit' | 'remove' | 'directors' | 'end' | 'cancel';

function EditDialog({ tournament, onChange, onClose }: DialogProps): ReactNode {
  const [initial] = useState(draftOf(termsOf(tournament)));
  return (
    <TermsDialog
      initial={initial}
      stage={stageOf(tournament)}
      send={(draft) => api('PATCH /tournaments/{id}', tournament.id, changeBetween(initial, draft))}
      onDone={() => void onChange().then(onClose)}
      onClose={onClose}
    />
  );
}

export function DirectorPanel({ entrants, ...props }: ActProps & { entrants: User[] }): ReactNode {
  const t = useTranslations('tournament.directing');
  const { act, isBusy } = useAct(props.onChange);
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const { id, status, paused, weekly } = props.tournament;
  const isLive = status === 'scheduled' || status === 'running';
  const command = status === 'scheduled' ? 'start' : paused ? 'resume' : 'pause';
  const send = (name: keyof typeof COMMANDS): void => void act(() => api(COMMANDS[name], id));
  const onClose = (): void => setDialog(null);
  const opener = (name: Dialog): ReactNode => (
    <Button tone="quiet" onClick={() => setDialog(name)}>
      {t(name)}
    </Button>
  );

  return (
    <Card aria-label={t('title')} className="space-y-2 p-4">
      <h2 className="font-display text-xl font-semibold">{t('title')}</h2>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        {isLive && (
          // The second click of a double click would land on the next command.
          <Button
            tone={paused ? 'primary' : 'quiet'}
            isBusy={isBusy}
            onClick={({ detail }) => detail < 2 && send(command)}
          >
            {t(command)}
          </Button>
        )}
        {opener('edit')}
        {opener('directors')}
        {opener('remove')}
        {status === 'running' && opener('end')}
        {isLive && opener('cancel')}
      </div>
      {dialog === 'edit' && <EditDialog {...props} onClose={onClose} />}
      {dialog === 'remove' && <RemoveDialog {...props} entrants={entrants} onClose={onClose} />}
      {dialog === 'directors' && <DirectorsDialog {...props} onClose={onClose} />}
      {(dialog === 'end' || dialog === 'cancel') && (
        <ConfirmDialog
          title={t(`asking.${dialog}.title`)}
          text={t(`asking.${dialog}.text`, {
            stage: status === 'running' ? 'running' : weekly ? 'weekly' : 'scheduled',
          })}
          action={t(`asking.${dialog}.action`)}
          onConfirm={() => send(dialog)}
          onClose={onClose}
        />
      )}
    </Card>
  );
}
