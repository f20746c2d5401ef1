sample: true
cases:
  - name: top-row
    input:
      board:
        - ["X", "X", " "]
        - ["O", "O", " "]
        - [" ", " ", " "]
      player: X
    output: true
    note: X marks the top right cell.
  - name: too-late
    input:
      board:
        - ["O", "X", " "]
        - [" ", "X", " "]
        - [" ", "O", "X"]
      player: O
    output: false
    note: No line holds two marks of O.
  - name: gap
    input:
      board:
        - ["X", " ", "O"]
        - ["X", " ", " "]
        - ["O", " ", "X"]
      player: O
    output: true
    note: O marks the centre.
  - name: empty-board
    input:
      board:
        - [" ", " ", " "]
        - [" ", " ", " "]
        - [" ", " ", " "]
      player: X
    output: false
    note: Three blanks in a line are not a win.
