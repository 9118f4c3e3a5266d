import { useEffect, useRef, type ReactNode } from 'react';
import type { Settings } from '@/lib/protocol/settings';
import { bringIntoView } from '../ui/bring-into-view';
import { Invitation } from './invitation';
import { NewTerms } from './new-terms';
import { SeatControls, type SeatControlsProps } from './seat-controls';

export interface BetweenMatchesProps extends Omit<SeatControlsProps, 'isRematch'> {
  link: string;
}

/** The invitation and the seat's controls: in the waiting room, or under a finished match with the settings `played`. */
export function BetweenMatches({
  link,
  played,
  ...props
}: BetweenMatchesProps & { played?: Settings }): ReactNode {
  const { room, userId } = props;
  const [isOpen, isAfterMatch] = [room.status === 'open', played !== undefined];
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isAfterMatch) bringIntoView(box.current);
  }, [isAfterMatch, room.settingsRev]);
  return (
    <div ref={box} className="scroll-mb-4 space-y-3">
      {played && <NewTerms room={room} played={played} />}
      {isOpen && room.ownerId === userId && <Invitation link={link} game={room.game} />}
      <SeatControls {...props} isRematch={isAfterMatch && !isOpen} />
    </div>
  );
}
