"""Cuts the eight lines out of the board as slices."""


class TicTacToe:
    def isValid(self, board: list[str]) -> bool:
        cells = "".join(board)
        rows = [cells[i : i + 3] for i in (0, 3, 6)]
        columns = [cells[i::3] for i in range(3)]
        diagonals = [cells[::4], cells[2:7:2]]
        return cells.count("X") == 5 and "OOO" not in rows + columns + diagonals
