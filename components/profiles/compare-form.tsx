import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameName } from '@/lib/games/registry';
import { playerPath } from '@/lib/protocol/links';
import { Button } from '../ui/button';
import { Field } from '../ui/field';

interface Props {
  name: string;
  game: GameName;
  /** The name that the field starts with. */
  opponent?: string;
  isUnknown: boolean;
}

/** Leads to the profile with `?opponent=`, which leads on to the two players' page if there is such a player. */
export function CompareForm({ name, game, opponent, isUnknown }: Props): ReactNode {
  const t = useTranslations('versus');
  return (
    <form action={playerPath(name)} className="grid grid-cols-[1fr_auto] items-end gap-2 px-1">
      <input type="hidden" name="game" value={game} />
      <Field
        label={t('compareWith')}
        name="opponent"
        defaultValue={opponent}
        autoComplete="off"
        aria-invalid={isUnknown}
        autoFocus={isUnknown}
      />
      <Button type="submit" tone="quiet" className="h-12">
        {t('compare')}
      </Button>
      {isUnknown && (
        <p role="alert" className="col-span-2 font-medium text-danger">
          {t('unknown')}
        </p>
      )}
    </form>
  );
}
