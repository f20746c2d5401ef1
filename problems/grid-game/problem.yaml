title: Grid Game
source: TopCoder, GridGame
limits: {time: 1s}
function:
  class: GridGame
  signature: int winningMoves(string[] grid)
constraints:
  grid:
    length: 4
    items: {pattern: "[X.]{4}"}
