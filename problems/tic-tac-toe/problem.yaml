title: Tic-Tac-Toe
source: after GeeksforGeeks, Tic Tac Toe
limits: {time: 1s}
function:
  class: TicTacToe
  signature: bool canWin(char[][] board, char player)
constraints:
  board:
    length: 3
    items:
      length: 3
      items: {one_of: [X, O, " "]}
  player: {one_of: [X, O]}
