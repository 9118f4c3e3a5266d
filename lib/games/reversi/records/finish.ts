/** Makes a game, or the reason why there is none, of all that a record said. */
import { ahead, opponent } from '../../seat';
import { boardOf, countDiscs } from '../board';
import { isUsual, SKIP, usualSetup } from '../line';
import type { Flaw, Notes, RecordHead, WrittenMove } from './entry';
import { withoutTags } from './kept-tags';
import type { Caveat, Imported, Tags } from './record';
import { beginReplay, extend, isFinished, type BadMove, type Playback } from './replay';
import { resultFor, winnerIn } from './result';
import { isCell } from './words';

/** Why a game was not read. Games count from 1. */
export type RecordFault = { game: number } & ({ rule: Flaw } | BadMove);

export type Read = { ok: true; game: Imported; caveats?: Caveat[] } | { ok: false; fault: RecordFault };

export interface Played {
  head: RecordHead;
  notes: Notes;
  written: readonly WrittenMove[];
  replay: Playback;
}

/** What programs write for a player whom they do not know. */
const NO_NAME = /^(?:\?|-|black|white)$/i;
const MOST_NAME_LENGTH = 64;
const MOST_QUOTED_LENGTH = 20;
const MOST_SIDE_MOVES = 2000;
/** What a decoder puts for bytes that are not in its encoding. */
const GARBLED = '\ufffd';

function nameOf(name = ''): string {
  return NO_NAME.test(name) ? '' : name.slice(0, MOST_NAME_LENGTH).replace(/\s+/g, ' ');
}

/** A side line is kept as far as it is legal. */
function variationsOf({ head, written, replay: { size } }: Played): { text: string; isWhole: boolean } {
  let [room, isWhole] = [MOST_SIDE_MOVES, true];
  function follow(start: Playback, line: readonly WrittenMove[]): string {
    let [before, text] = [start, ''];
    for (const [index, move] of line.entries()) {
      const after = extend(before, [move]);
      if (after.fault || (line !== written && room-- <= 0)) {
        isWhole &&= !line.slice(index).some(isCell);
        break;
      }
      if (after.moves.length > before.moves.length) {
        const asides = (move.asides ?? []).map((aside) => follow(before, aside)).filter(Boolean);
        text += [after.moves.at(-1), ...asides.map((aside) => `(${aside})`)].join('');
      }
      before = after;
    }
    return text;
  }
  const text = follow(beginReplay(size, head.start ?? usualSetup(size)), written);
  return { text, isWhole };
}

function timesOf({ written, replay }: Played): Imported['spentMs'] {
  if (written.every(({ spentMs }) => spentMs === undefined)) return undefined;
  const cells = written.filter(isCell);
  return replay.moves.map((move) => (move === SKIP ? null : (cells.shift()?.spentMs ?? null)));
}

/** The result stays among the tags unless the ending or the finished board says the same. */
function tagsOf({ head: { tags }, notes }: Played, { discs, finished }: Imported): Tags | undefined {
  const { ending } = notes;
  const result = tags?.Result ?? notes.result;
  const others = withoutTags(tags, 'Result', ...(ending ? ['Termination'] : []));
  if (result === undefined) return others;
  const isImplied = ending
    ? result === resultFor(opponent(ending.loser))
    : finished && winnerIn(result) === ahead(discs);
  return isImplied ? others : { ...others, Result: result };
}

export function finish(played: Played, number: number): Read {
  const { head, notes, written, replay } = played;
  const { size, lostTurn } = replay;
  const isExcused = notes.hasLostTurns ?? notes.ending?.reason === 'timeout';
  const fault = (isExcused ? null : lostTurn) ?? replay.fault;
  if (fault)
    return { ok: false, fault: { ...fault, game: number, text: fault.text.slice(0, MOST_QUOTED_LENGTH) } };

  const game: Imported = {
    size,
    moves: replay.moves.join(''),
    discs: countDiscs(boardOf(replay.cells)),
    finished: isFinished(replay),
  };
  const names = [nameOf(head.black), nameOf(head.white)] as const;
  const [tags, spentMs] = [tagsOf(played, game), timesOf(played)];
  const variations = written.some(({ asides }) => asides) ? variationsOf(played) : null;
  if (head.start && !isUsual(head.start, size)) game.start = head.start;
  if (names.some(Boolean)) game.names = names;
  if (notes.ending) game.ending = notes.ending;
  if (tags) game.tags = tags;
  if (spentMs) game.spentMs = spentMs;
  if (variations?.text.includes('(')) game.variations = variations.text;

  const caveats: Caveat[] = [];
  if ([...names, ...Object.values(tags ?? {})].some((text) => text?.includes(GARBLED)))
    caveats.push('encoding');
  if (head.isSideGuessed) caveats.push('side');
  if (variations?.isWhole === false) caveats.push('variation');
  return caveats.length > 0 ? { ok: true, game, caveats } : { ok: true, game };
}
