/** Variations are moves run together, each followed by the lines that could replace it, in brackets: `f5d6(f6e6)c3`. */

const TOKEN = /[a-l][1-9]\d?|--|[()]/g;

export function tokensOf(variations: string): string[] {
  return variations.match(TOKEN) ?? [];
}

/** Keeps the place while variations are read from left to right. */
export class Branching<Place> {
  private before: Place;
  private readonly left: [before: Place, at: Place][] = [];

  constructor(public at: Place) {
    this.before = at;
  }

  get isAside(): boolean {
    return this.left.length > 0;
  }

  step(to: Place): void {
    [this.before, this.at] = [this.at, to];
  }

  /** One that opens takes the last move back, and one that closes returns to where it opened. */
  bracket(token: '(' | ')'): void {
    if (token === '(') this.left.push([this.before, this.at]);
    [this.before, this.at] = (token === ')' && this.left.pop()) || [this.before, this.before];
  }
}
