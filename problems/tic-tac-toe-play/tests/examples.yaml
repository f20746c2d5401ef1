sample: true
cases:
  - name: endgame
    input: |
      XOX.O..X.
    note: The dialogue in the statement starts from this position.
  - name: opposite-corners
    input: |
      X...O...X
    note: A side holds the draw, and a corner loses.
