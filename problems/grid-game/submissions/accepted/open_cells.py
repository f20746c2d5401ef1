"""Searches over the set of cells that can still be marked."""

from functools import cache

Cell = tuple[int, int]


def after_marking(cells: frozenset[Cell], row: int, col: int) -> frozenset[Cell]:
    return frozenset((r, c) for r, c in cells if abs(r - row) + abs(c - col) > 1)


@cache
def mover_wins(cells: frozenset[Cell]) -> bool:
    return any(not mover_wins(after_marking(cells, *cell)) for cell in cells)


class GridGame:
    def winningMoves(self, grid: list[str]) -> int:
        cells = frozenset((r, c) for r in range(4) for c in range(4))
        for row, col in list(cells):
            if grid[row][col] == "X":
                cells = after_marking(cells, row, col)
        return sum(not mover_wins(after_marking(cells, *cell)) for cell in cells)
