"""GridGame as a contestant would write it, with a main for the tools that need one."""

from functools import cache


def after_marking(cells: int, cell: int) -> int:
    bit = 1 << cell
    return cells & ~(bit | bit << 4 | bit >> 4 | (bit & 0x7777) << 1 | (bit & 0xEEEE) >> 1)


@cache
def wins(cells: int) -> int:
    return sum(wins(after_marking(cells, cell)) == 0 for cell in range(16) if cells >> cell & 1)


class GridGame:
    def winningMoves(self, grid: list[str]) -> int:
        cells = 0xFFFF
        for cell, mark in enumerate("".join(grid)):
            if mark == "X":
                cells = after_marking(cells, cell)
        return wins(cells)


if __name__ == "__main__":
    print(GridGame().winningMoves([input() for _ in range(int(input()))]))
