"""A Reversi program that looks ahead, by alpha-beta search. It needs only Python 3. Start with `evaluate`.

node parlor-bot.mjs duel "lines:python3 search.py" level:3
"""

import json
import math
import sys

DEPTH = int(sys.argv[1]) if len(sys.argv) > 1 else 3  # How many moves it looks ahead
DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def moves(size, mine, theirs):
    """Each legal cell, with the cells that it flips. A side's discs are a set of (row, column)."""
    found = {}
    for cell in [(row, column) for row in range(size) for column in range(size)]:
        for down, right in [] if cell in mine or cell in theirs else DIRECTIONS:
            run, at = [], (cell[0] + down, cell[1] + right)
            while at in theirs:
                run.append(at)
                at = (at[0] + down, at[1] + right)
            if run and at in mine:
                found.setdefault(cell, set()).update(run)
    return found


def evaluate(size, mine, theirs):
    """How good a board looks for me: corners never flip, and a player with few moves must make bad ones."""
    corners = {(row, column) for row in (0, size - 1) for column in (0, size - 1)}
    freedom = len(moves(size, mine, theirs)) - len(moves(size, theirs, mine))
    return 10 * (len(corners & mine) - len(corners & theirs)) + freedom


def search(size, mine, theirs, depth, alpha=-math.inf, beta=math.inf):
    """My score and best cell. I can get `alpha` elsewhere, and my opponent will allow at most `beta`."""
    legal = moves(size, mine, theirs)
    if not legal and not moves(size, theirs, mine):
        return 1000 * (len(mine) - len(theirs)), None
    if not legal:
        return -search(size, theirs, mine, depth, -beta, -alpha)[0], None
    if depth <= 0:
        return evaluate(size, mine, theirs), None
    best = None
    for cell, flipped in legal.items():
        score = -search(size, theirs - flipped, mine | flipped | {cell}, depth - 1, -beta, -alpha)[0]
        if score > alpha:
            alpha, best = score, cell
        if alpha >= beta:
            break
    return alpha, best


# Each turn is one line in, and the action is one line out. Print notes with file=sys.stderr.
for line in sys.stdin:
    match = json.loads(line)["match"]
    size, board = match["view"]["size"], match["view"]["board"]
    discs = [{divmod(index, size) for index, disc in enumerate(board) if disc == side} for side in "XO"]
    _, (row, column) = search(size, discs[match["you"]], discs[1 - match["you"]], DEPTH)
    print(json.dumps({"type": "place", "cell": f"{'abcdefghijkl'[column]}{row + 1}"}), flush=True)
