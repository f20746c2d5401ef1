"""Searches the game to its end, and remembers each position."""

from functools import cache

LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]


@cache
def best(mine: int, theirs: int) -> tuple[int, int]:
    """The score that the mover can force, and a cell that forces it."""
    if any(theirs & line == line for line in LINES):
        return -1, 0
    empty = [cell for cell in range(9) if not (mine | theirs) >> cell & 1]
    return max(((-best(theirs, mine | 1 << i)[0], i + 1) for i in empty), default=(0, 0))


def cells_of(board: str, mark: str) -> int:
    return sum(1 << i for i, cell in enumerate(board) if cell == mark)


for request in iter(input, "end"):
    me, position = request.split()
    rival = "O" if me == "X" else "X"
    print(best(cells_of(position, me), cells_of(position, rival))[1], flush=True)
