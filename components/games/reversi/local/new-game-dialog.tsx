import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { LADDERS } from '@/lib/games/ladder';
import { currentState, type LocalGame } from '@/lib/games/reversi/local-game';
import { opponent, SEATS } from '@/lib/games/seat';
import { Choice } from '../../../ui/choice';
import { FormDialog } from '../../../ui/form-dialog';
import { SIDES } from '../disc';
import { SizeField } from '../size-field';

interface Props {
  game: LocalGame;
  onStart: (game: LocalGame) => void;
  onClose: () => void;
}

export function NewGameDialog({ game, onStart, onClose }: Props): ReactNode {
  const t = useTranslations();
  const [size, setSize] = useState(game.size);
  const [computer, setComputer] = useState(game.computer);
  function start(): void {
    onClose();
    onStart({ size, moves: '', computer });
  }
  return (
    <FormDialog title={t('local.newGame')} submit={t('newRoom.play')} onSubmit={start} onClose={onClose}>
      <SizeField size={size} onChange={setSize} />
      {computer && (
        <>
          <Choice
            label={t('local.side')}
            values={SEATS}
            value={opponent(computer.seat)}
            describe={(seat) => t(`coach.sides.${SIDES[seat]}`)}
            onChange={(seat) => setComputer({ ...computer, seat: opponent(seat) })}
          />
          <label className="block text-sm font-medium text-muted">
            {t('local.level', { level: computer.level })}
            <input
              type="range"
              max={LADDERS.reversi.length - 1}
              value={LADDERS.reversi.indexOf(computer.level)}
              aria-valuetext={String(computer.level)}
              onChange={({ target }) =>
                setComputer({ ...computer, level: LADDERS.reversi[target.valueAsNumber] ?? computer.level })
              }
              className="block h-11 w-full accent-accent"
            />
          </label>
        </>
      )}
      {game.moves !== '' && currentState(game).turn !== null && (
        <p className="text-muted">{t('local.replaces')}</p>
      )}
    </FormDialog>
  );
}
