/** Cuts a text of records into tokens, in time that grows as its length does. */
import { ENDING } from './notes';

const RESULT = /\d{1,3} ?[-–] ?\d{1,3}(?!\w)|\*(?= {0,9}$)/;
const VERDICT = /(?:(?:black|white) (?:wins|won)|draw|resign(?:s|ed)?)\b/;

/** The first pattern that matches is taken, and any other text is a separator. Each is a literal, so that lint sees it. */
const TOKENS = {
  newline: /\n/.source,
  tree: /\(\s{0,9};\s{0,9}[a-z]{1,2}\s{0,9}\[/.source,
  tag: /\[ *\w{1,40}[ \t]*["“](?:\\.|[^\\\n]){0,255}?["”] {0,9}\]/.source,
  comment: /\{[^}]*\}?|(?<!\S)(?:#(?!\d)|\/\/|%|;(?![ \t]{0,9}(?:[a-z]?\d|pass\b|--))).*/.source,
  /** Only how one begins. `DIAGRAM` decides. */
  diagram: /[-.xo*][-.xo*\s]{63}/.source,
  size: /\d\d? ?[x×] ?\d\d?(?!\w)/.source,
  result: `${RESULT.source}|${ENDING.source}|${VERDICT.source}`,
  open: /\(/.source,
  close: /\)/.source,
  word: /[\p{L}\p{N}]+|(?<!-)--(?!-)|@@/u.source,
};
export type Kind = keyof typeof TOKENS;

const KINDS = Object.keys(TOKENS) as Kind[];

function anyOf(patterns: typeof TOKENS, flags: string): RegExp {
  const groups = Object.values(patterns).map((pattern) => `(${pattern})`);
  return new RegExp(groups.join('|'), flags);
}

const ANY_TOKEN = anyOf(TOKENS, 'gimu');
const NO_DIAGRAM = anyOf({ ...TOKENS, diagram: '(?!)' }, 'yimu');
const DIAGRAM = /[-.xo*][-.xo*\s]{63,}(?<=\S)(?![a-z])(?:;.*)?/iuy;

export interface Token {
  kind: Kind;
  text: string;
  index: number;
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function tokenOf(match: RegExpExecArray): Token {
  return { kind: KINDS[match.indexOf(match[0], 1) - 1] ?? 'word', text: match[0], index: match.index };
}

export class Tokens {
  /** Where the search for the next one starts. */
  position = 0;
  private noDiagramBefore = 0;

  constructor(private readonly text: string) {}

  next(): Token | null {
    for (let match; (match = matchAt(ANY_TOKEN, this.text, this.position));) {
      const found = tokenOf(match);
      const token = found.kind === 'diagram' ? this.diagramOrOther(found) : found;
      this.position = found.index + (token?.text.length ?? 1);
      if (token) return token;
    }
    return null;
  }

  /** To learn that a run of cells is no diagram takes a pass over all of it. Then none begins in its opening either. */
  private diagramOrOther({ index, text: opening }: Token): Token | null {
    if (index >= this.noDiagramBefore) {
      const diagram = matchAt(DIAGRAM, this.text, index);
      if (diagram) return { kind: 'diagram', text: diagram[0], index };
      this.noDiagramBefore = index + opening.length;
    }
    const other = matchAt(NO_DIAGRAM, this.text, index);
    return other && tokenOf(other);
  }
}
