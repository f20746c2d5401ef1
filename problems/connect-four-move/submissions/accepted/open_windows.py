"""Looks for four cells in a line that lack one piece, on a cell that can be played."""

from itertools import product


class ConnectFour:
    def winningColumn(self, board: list[list[int]], player: int) -> int:
        cells = {(r, c): board[r][c] for r in range(6) for c in range(7)}
        for (row, col), (down, right) in product(cells, [(0, 1), (1, 0), (1, 1), (1, -1)]):
            window = [(row + i * down, col + i * right) for i in range(4)]
            lacking = [cell for cell in window if cells.get(cell) != player]
            if len(lacking) == 1:
                r, c = lacking[0]
                if cells.get((r, c)) == 0 and cells.get((r + 1, c)) != 0:
                    return c
        return -1
