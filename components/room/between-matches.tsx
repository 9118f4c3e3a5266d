import { useEffect, useRef, type ReactNode } from 'react';
import type { Match } from '@/lib/protocol/resources';
import { levelOf } from '@/lib/room/origin';
import { useHelp } from '../match/use-help';
import { bringIntoView } from '../ui/bring-into-view';
import { Invitation } from './invitation';
import { NewTerms } from './new-terms';
import { NextLevel } from './next-level';
import { SeatControls, type SeatControlsProps } from './seat-controls';

export interface BetweenMatchesProps extends Omit<SeatControlsProps, 'isRematch'> {
  link: string;
}

/** The invitation and the seat's controls: in the waiting room, or under the match just `played`. */
export function BetweenMatches({
  link,
  played,
  ...props
}: BetweenMatchesProps & { played?: Match }): ReactNode {
  const { room, userId } = props;
  const [isOpen, isAfterMatch] = [room.status === 'open', played !== undefined];
  const level = played ? levelOf(played.settings) : null;
  const attempt = played && level !== null && played.you !== null && room.ownerId === userId ? played : null;
  const help = useHelp(attempt);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isAfterMatch) bringIntoView(box.current);
  }, [isAfterMatch, room.settingsRev, help]);
  return (
    <div ref={box} className="scroll-mb-4 space-y-3">
      {attempt && level !== null && help !== undefined && (
        <NextLevel room={room} match={attempt} level={level} help={help} onReply={props.onReply} />
      )}
      {played && <NewTerms room={room} played={played.settings} />}
      {isOpen && room.ownerId === userId && <Invitation link={link} game={room.game} />}
      <SeatControls {...props} isRematch={isAfterMatch && !isOpen} />
    </div>
  );
}
