import type { ReactNode } from 'react';
import { bringIntoView } from '../ui/bring-into-view';
import { Invitation } from './invitation';
import { SeatControls, type SeatControlsProps } from './seat-controls';

export interface BetweenMatchesProps extends Omit<SeatControlsProps, 'isRematch'> {
  link: string;
}

/** The invitation and the seat's controls: in the waiting room, or under a finished match. */
export function BetweenMatches({
  link,
  isAfterMatch = false,
  ...props
}: BetweenMatchesProps & { isAfterMatch?: boolean }): ReactNode {
  const { room, userId } = props;
  const isOpen = room.status === 'open';
  return (
    <div ref={isAfterMatch ? bringIntoView : undefined} className="scroll-mb-4 space-y-3">
      {isOpen && room.ownerId === userId && <Invitation link={link} game={room.game} />}
      <SeatControls {...props} isRematch={isAfterMatch && !isOpen} />
    </div>
  );
}
