title: Valid Tic-Tac-Toe Board
source: GeeksforGeeks, Tic Tac Toe
limits: {time: 1s}
function:
  class: TicTacToe
  signature: bool isValid(char[] board)
constraints:
  board:
    length: 9
    items: {one_of: [X, O]}
