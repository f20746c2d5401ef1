"""Looks for a line that sorts to one blank and two of the player's marks."""


class TicTacToe:
    def canWin(self, board: list[list[str]], player: str) -> bool:
        columns = [[row[i] for row in board] for i in range(3)]
        falling = [board[i][i] for i in range(3)]
        rising = [board[2 - i][i] for i in range(3)]
        lines = [*board, *columns, falling, rising]
        return any(sorted(line) == [" ", player, player] for line in lines)
