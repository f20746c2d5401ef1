title: Connect Four
source: MATLAB Cody, problem 90
limits: {time: 2s}
function:
  class: ConnectFour
  signature: int winner(int[][] board)
constraints:
  board:
    length: [4, 500]
    rectangular: true
    items:
      length: [4, 500]
      items: {range: [0, 2]}
