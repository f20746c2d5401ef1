sample: true
cases:
  - name: two-ways
    input:
      board:
        - [0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 2, 2, 0, 0, 0]
        - [0, 0, 1, 1, 1, 0, 2]
      player: 1
    output: 1
    note: Columns 1 and 5 both complete the bottom row, so 5 is right too.
  - name: falls-past
    input:
      board:
        - [0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 0, 0, 0, 0]
        - [2, 2, 2, 0, 0, 0, 0]
        - [1, 2, 1, 0, 0, 1, 1]
      player: 2
    output: -1
    note: A piece in column 3 falls past the cell that would complete the line.
  - name: diagonal
    input:
      board:
        - [0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 0, 0, 0, 0]
        - [0, 0, 0, 2, 0, 0, 0]
        - [0, 0, 0, 1, 0, 0, 0]
        - [0, 2, 1, 2, 0, 0, 0]
        - [2, 1, 2, 1, 0, 1, 1]
      player: 2
    output: 2
    note: The piece fills the gap in the diagonal from the bottom left corner.
