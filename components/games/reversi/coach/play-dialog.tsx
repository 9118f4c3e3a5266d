import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { openRoom } from '@/lib/client/open-room';
import { DEFAULT_AI_LEVEL } from '@/lib/games/ai';
import { SKIP, type Line } from '@/lib/games/reversi/line';
import type { TreeNode } from '@/lib/games/reversi/tree';
import { SEATS } from '@/lib/games/seat';
import type { Settings } from '@/lib/protocol/settings';
import { useEnterRoom } from '../../../session/use-enter-room';
import { Choice } from '../../../ui/choice';
import { FormDialog } from '../../../ui/form-dialog';
import { SIDES } from '../disc';
import { atLevel } from '@/lib/room/at-level';
import { LevelField } from '../../../game-kit/level-field';

const OPPONENTS = ['computer', 'friend'] as const;

interface Props {
  game: Line;
  node: TreeNode;
  onClose: () => void;
}

/** A match starts from moves, so the position must follow from the usual start by legal ones. */
function obstacleOf({ start }: Line, { path, state }: TreeNode): 'over' | 'setUp' | 'skipped' | null {
  if (state.turn === null) return 'over';
  if (start) return 'setUp';
  return path.includes(SKIP) ? 'skipped' : null;
}

/** Opens a room that starts from the position on the board. */
export function PlayDialog({ game, node, onClose }: Props): ReactNode {
  const t = useTranslations();
  const { enter, isBusy } = useEnterRoom();
  const [error, setError] = useState<string | null>(null);
  const [rival, setRival] = useState<(typeof OPPONENTS)[number]>('computer');
  const [level, setLevel] = useState<number>(DEFAULT_AI_LEVEL);
  const [seat, setSeat] = useState(node.state.turn ?? 0);

  const obstacle = obstacleOf(game, node);
  if (obstacle) {
    return (
      <FormDialog title={t('coach.play.title')} onClose={onClose}>
        <p className="text-muted">{t(`coach.play.obstacles.${obstacle}`)}</p>
      </FormDialog>
    );
  }

  const settings: Settings = {
    game: 'reversi',
    options: { size: game.size, opening: node.path },
    clock: null,
    first: seat === 0 ? 'owner' : 'visitor',
    ...atLevel(rival === 'computer' ? level : null),
    rated: false,
    visibility: 'unlisted',
  };
  return (
    <FormDialog
      title={t('coach.play.title')}
      submit={t(rival === 'computer' ? 'newRoom.play' : 'newRoom.create')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => enter(() => openRoom(settings), setError)}
      onClose={onClose}
    >
      <Choice
        label={t('newRoom.opponent')}
        values={OPPONENTS}
        value={rival}
        describe={(kind) => t(`newRoom.opponents.${kind}`)}
        onChange={setRival}
      />
      {rival === 'computer' && <LevelField game="reversi" level={level} onChange={setLevel} />}
      <Choice
        label={t('coach.play.side')}
        values={SEATS}
        value={seat}
        describe={(each) => t(`coach.sides.${SIDES[each]}`)}
        onChange={setSeat}
      />
      <p className="text-sm text-muted">
        {t('coach.play.about', { side: t(`coach.sides.${SIDES[node.state.turn ?? 0]}`) })}
      </p>
    </FormDialog>
  );
}
