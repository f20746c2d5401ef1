title: Winning Move in Connect Four
limits: {time: 1s}
function:
  class: ConnectFour
  signature: int winningColumn(int[][] board, int player)
constraints:
  board:
    length: 6
    items:
      length: 7
      items: {range: [0, 2]}
  player: {range: [1, 2]}
