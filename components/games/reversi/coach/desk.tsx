import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAddress } from '@/lib/client/use-address';
import { cursorQuery, recordQuery } from '@/lib/games/reversi/link';
import type { GameRecord } from '@/lib/games/reversi/records/record';
import type { Cursor } from '@/lib/games/reversi/tree';
import { bySeat, type Pair, type Seat } from '@/lib/games/seat';
import { withQuery } from '@/lib/protocol/links';
import { Card } from '../../../ui/card';
import { Stepper } from '../../../ui/stepper';
import { useFocusCatch } from '../../../ui/use-focus-catch';
import { SIDES } from '../disc';
import { Advice } from './advice';
import styles from './coach.module.css';
import { EngineRow } from './engine-row';
import { Facts } from './facts';
import { Graph } from './graph';
import { KeptMistakes } from './kept-mistakes';
import { Lists } from './lists';
import { ANALYSIS_PATH, reviewPath } from '../paths';
import { Scoreboard } from './scoreboard';
import { StudyBoard } from './study-board';
import { Tools } from './tools';
import { useEngine } from './use-engine';
import { useStudy } from './use-study';

export interface ReviewedMatch {
  id: string;
  you: Seat | null;
  /** The players' names in the reader's language. A record's names are not translated. */
  names: Pair<string>;
}

interface Props {
  record: GameRecord;
  opening: () => Cursor;
  /** The match that the record is of, if any. */
  match?: ReviewedMatch;
  onOpen: (record: GameRecord) => void;
}

/** The analysis board, and the review around it. */
export function Desk({ record, opening, match, onOpen }: Props): ReactNode {
  const t = useTranslations('coach');
  const study = useStudy(record, opening, match !== undefined);
  const { game, reviewed } = study;
  // In a review the engine starts switched off, because its scores would give away the answer to each "try again".
  const [isEngineOn, setIsEngineOn] = useState(reviewed === null);
  const engine = useEngine(game, isEngineOn && !study.isAsking ? study.node : null);
  const adviceRef = useFocusCatch(study.practice !== null, study.practice?.phase);
  const names = match?.names ?? bySeat((seat) => record.names?.[seat] || t(`sides.${SIDES[seat]}`));

  const position = cursorQuery(study.cursor, game.moves);
  const address = match
    ? withQuery(reviewPath(match.id), position)
    : withQuery(ANALYSIS_PATH, { ...recordQuery(game), ...position });
  useAddress(address);

  const tools = <Tools study={study} address={address} onOpen={onOpen} />;
  return (
    <div className={styles.desk} data-review={reviewed !== null}>
      <h1 className="sr-only">{t(match ? 'reviewTitle' : 'analysisTitle')}</h1>
      <StudyBoard study={study} analysis={engine.analysis} />
      <div className={styles.side}>
        <Scoreboard state={study.node.state} names={names} accuracies={study.review?.accuracy} />
        {reviewed ? <Graph study={study} line={reviewed} /> : tools}
        <Card className="divide-y divide-line">
          <div
            ref={adviceRef}
            tabIndex={-1}
            role="status"
            className={clsx(
              'flex items-center gap-2 py-1.5 pr-1.5 pl-3 wide:tall:min-h-28 wide:tall:flex-col wide:tall:items-stretch wide:tall:p-3',
              reviewed && 'min-h-22',
            )}
          >
            <Advice study={study} names={names} you={match?.you ?? null} />
          </div>
          <EngineRow study={study} engine={engine} isOn={isEngineOn} onSwitch={setIsEngineOn} />
        </Card>
        {reviewed && tools}
        {!match && <Facts game={game} />}
        {match && match.you !== null && study.review?.done && <KeptMistakes matchId={match.id} />}
        <Lists study={study} isFixed={match !== undefined} you={match?.you ?? null} />
        <div className={`${styles.steps} bg-page py-1 wide:py-0`}>
          <Stepper step={study.node.ply} last={study.line.length - 1} onStep={study.stepTo} />
        </div>
      </div>
    </div>
  );
}
