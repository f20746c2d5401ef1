"""Holds the board in one integer, a byte to a cell, and finds lines by shifting it."""


class ConnectFour:
    def winner(self, board: list[list[int]]) -> int:
        # The empty cell between rows keeps a line from wrapping.
        cells = b"\0".join(bytes(row) for row in board)
        width = len(board[0]) + 1
        bits = int.from_bytes(cells, "little")
        for step in (1, width - 1, width, width + 1):
            pairs = bits & (bits >> 8 * step)
            fours = pairs & (pairs >> 16 * step)
            if fours:
                return max(fours.to_bytes(len(cells), "little"))
        return 0
