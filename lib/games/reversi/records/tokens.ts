/** Cuts a text of records into tokens, in time that grows as its length does. */
import { ENDING } from './notes';

const RESULT = /(?:1\/2(?!\w)|½)(?: ?[-–] ?(?:1\/2|½))?|\d{1,3} ?[-–] ?\d{1,3}(?!\w)|\*(?= {0,9}$)/;
const VERDICT = /(?:(?:black|white) (?:wins|won)|draw|resign(?:s|ed)?)\b/;
/** A semicolon starts a comment unless it stands between moves. */
const LINE_COMMENT =
  /(?<!\S)(?:#(?!\d)|\/\/|%|;(?![ \t]{0,9}(?:[a-z]?\d|pass\b|--|\S{1,9} ;|\S{1,4} {0,9}$))).*/;

/** As PGN has it: the value ends at the first straight quotation mark that is not escaped, whatever else it holds. */
const STRICT_TAG = /\[ {0,9}\w{1,40} {0,9}"(?:\\.|[^\\"\n]){0,2000}" {0,9}\]/;
/** As an editor or a mail program leaves it: curled, wrapped, or with nothing escaped. */
const LOOSE_TAG =
  /\[ {0,9}\w{1,40}\s{0,9}["“](?:\\.|[^\\[]|\[(?! {0,9}\w{1,40}\s{0,9}["“])){0,2000}?["”]\s{0,9}\]/;

export const SIDE_TO_MOVE =
  /(?:black|white|[xo*●○])(?:(?: \(.\))? to (?:move|play)|['’]s (?:turn|move))\b|(?:turn|to move) ?: ?(?:black|white|[xo*●○])(?!\w)/i;

/** The first pattern that matches is taken, and any other text is a separator. Each is a literal, so that lint sees it. */
const TOKENS = {
  newline: /\n/.source,
  tree: /\(\s{0,9};\s{0,9}[a-z]{1,2}\s{0,9}\[/.source,
  tag: `${STRICT_TAG.source}|${LOOSE_TAG.source}`,
  /** One that is never closed ends with its line, so that it spoils one game only. */
  comment: `${/\{[^{}]*\}|\{[^}\n]*\}?/.source}|${LINE_COMMENT.source}`,
  /** Only how one begins. A star that ends its line is a result. */
  diagram: /(?<![a-z\d])(?!\* {0,9}$)(?:[-.xo*]\s{0,9}){60}/.source,
  side: SIDE_TO_MOVE.source,
  size: /\d\d? ?[x×] ?\d\d?(?!\w)/.source,
  result: `${RESULT.source}|${ENDING.source}|${VERDICT.source}`,
  /** A time, an evaluation or one of PGN's numbered remarks. */
  figure: /\d{1,9}(?:(?:[.:]\d{1,9}){1,3}(?:m?s)?|m?s)(?!\w)|\$\d{1,3}|(?<!\S)[-+]\d{1,3}(?![\w.:])/.source,
  open: /\(/.source,
  close: /\)/.source,
  word: /p@[a-z\d]{1,9}|[a-z\d\u00c0-\u1fff\u3040-\ud7ff\ufffd]{1,1000}|(?<!-)--(?!-)|@@/.source,
};
export type Kind = keyof typeof TOKENS;

const KINDS = Object.keys(TOKENS) as Kind[];
const ANY_TOKEN = new RegExp(`(${Object.values(TOKENS).join(')|(')})`, 'gim');

export interface Token {
  kind: Kind;
  text: string;
  index: number;
}

/** For a global or sticky pattern. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** The line that starts at an index, without its end. */
export function lineAt(text: string, index: number): string {
  const end = text.indexOf('\n', index);
  return text.slice(index, end === -1 ? text.length : end);
}

export function tokenFrom(text: string, index: number): Token | null {
  const match = matchAt(ANY_TOKEN, text, index);
  return (
    match && { kind: KINDS[match.indexOf(match[0], 1) - 1] ?? 'word', text: match[0], index: match.index }
  );
}
