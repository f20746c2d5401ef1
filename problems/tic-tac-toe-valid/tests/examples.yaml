sample: true
cases:
  - name: draw
    input: {board: [X, X, O, O, O, X, X, O, X]}
    output: true
    note: The rows are XXO, OOX and XOX. Neither player has a line.
  - name: both-have-a-line
    input: {board: [O, X, X, O, X, X, O, O, X]}
    output: false
    note: The rows are OXX, OXX and OOX. O had the left column before the last move.
  - name: two-lines
    input: {board: [X, X, X, O, X, O, O, O, X]}
    output: true
    note: The rows are XXX, OXO and OOX. X can mark the top left cell last.
