cases:
  - name: full-board
    input:
      board:
        - ["X", "O", "X"]
        - ["X", "O", "O"]
        - ["O", "X", "X"]
      player: X
    output: false
  - name: last-cell-wins
    input:
      board:
        - ["X", "O", "X"]
        - ["O", "X", "O"]
        - ["O", "X", " "]
      player: X
    output: true
  - name: last-cell-draws
    input:
      board:
        - ["X", "O", "X"]
        - ["X", "O", "O"]
        - ["O", "X", " "]
      player: O
    output: false
  - name: one-mark
    input:
      board:
        - [" ", " ", " "]
        - [" ", "O", " "]
        - [" ", " ", " "]
      player: O
    output: false
  - name: only-the-opponent-can-win
    input:
      board:
        - ["O", "O", " "]
        - [" ", " ", "X"]
        - ["X", " ", " "]
      player: X
    output: false
  - name: six-marks-of-the-opponent
    input:
      board:
        - [" ", "X", "X"]
        - ["X", " ", "X"]
        - ["X", "X", " "]
      player: O
    output: false
  - name: every-move-wins
    input:
      board:
        - [" ", "O", "O"]
        - ["O", " ", "O"]
        - ["O", "O", " "]
      player: O
    output: true
  - name: broken-lines
    input:
      board:
        - [" ", " ", "X"]
        - ["X", " ", " "]
        - [" ", "X", " "]
      player: X
    output: false
  - name: broken-diagonal
    input:
      board:
        - [" ", "O", " "]
        - [" ", " ", "O"]
        - ["O", " ", " "]
      player: O
    output: false
  - name: top-row-first-cell
    input:
      board:
        - [" ", "X", "X"]
        - [" ", "O", " "]
        - ["O", " ", " "]
      player: X
    output: true
  - name: top-row-middle-cell
    input:
      board:
        - ["O", " ", "O"]
        - [" ", "X", " "]
        - [" ", " ", "X"]
      player: O
    output: true
  - name: top-row-last-cell
    input:
      board:
        - ["X", "X", " "]
        - [" ", "O", " "]
        - [" ", "O", " "]
      player: X
    output: true
  - name: top-row-blocked
    input:
      board:
        - ["O", "X", "X"]
        - [" ", " ", " "]
        - [" ", " ", " "]
      player: X
    output: false
  - name: middle-row-first-cell
    input:
      board:
        - [" ", " ", "X"]
        - [" ", "O", "O"]
        - ["X", " ", " "]
      player: O
    output: true
  - name: middle-row-middle-cell
    input:
      board:
        - [" ", " ", "O"]
        - ["X", " ", "X"]
        - [" ", "O", " "]
      player: X
    output: true
  - name: middle-row-last-cell
    input:
      board:
        - ["X", " ", " "]
        - ["O", "O", " "]
        - [" ", "X", " "]
      player: O
    output: true
  - name: middle-row-blocked
    input:
      board:
        - [" ", " ", " "]
        - ["O", "X", "O"]
        - [" ", " ", " "]
      player: O
    output: false
  - name: bottom-row-first-cell
    input:
      board:
        - [" ", " ", "O"]
        - [" ", " ", "O"]
        - [" ", "X", "X"]
      player: X
    output: true
  - name: bottom-row-middle-cell
    input:
      board:
        - [" ", " ", "X"]
        - [" ", " ", "X"]
        - ["O", " ", "O"]
      player: O
    output: true
  - name: bottom-row-last-cell
    input:
      board:
        - [" ", "O", " "]
        - [" ", "O", " "]
        - ["X", "X", " "]
      player: X
    output: true
  - name: bottom-row-blocked
    input:
      board:
        - [" ", " ", " "]
        - [" ", " ", " "]
        - ["X", "X", "O"]
      player: X
    output: false
  - name: left-column-first-cell
    input:
      board:
        - [" ", " ", "X"]
        - ["O", "X", " "]
        - ["O", " ", " "]
      player: O
    output: true
  - name: left-column-middle-cell
    input:
      board:
        - ["X", "O", " "]
        - [" ", " ", " "]
        - ["X", " ", "O"]
      player: X
    output: true
  - name: left-column-last-cell
    input:
      board:
        - ["O", " ", " "]
        - ["O", "X", " "]
        - [" ", " ", "X"]
      player: O
    output: true
  - name: left-column-blocked
    input:
      board:
        - ["X", " ", " "]
        - ["O", " ", " "]
        - ["O", " ", " "]
      player: O
    output: false
  - name: middle-column-first-cell
    input:
      board:
        - ["O", " ", " "]
        - [" ", "X", " "]
        - [" ", "X", "O"]
      player: X
    output: true
  - name: middle-column-middle-cell
    input:
      board:
        - [" ", "O", " "]
        - [" ", " ", " "]
        - ["X", "O", "X"]
      player: O
    output: true
  - name: middle-column-last-cell
    input:
      board:
        - [" ", "X", " "]
        - ["O", "X", " "]
        - [" ", " ", "O"]
      player: X
    output: true
  - name: middle-column-blocked
    input:
      board:
        - [" ", "X", " "]
        - [" ", "O", " "]
        - [" ", "X", " "]
      player: X
    output: false
  - name: right-column-first-cell
    input:
      board:
        - [" ", " ", " "]
        - ["X", "X", "O"]
        - [" ", " ", "O"]
      player: O
    output: true
  - name: right-column-middle-cell
    input:
      board:
        - [" ", " ", "X"]
        - [" ", "O", " "]
        - ["O", " ", "X"]
      player: X
    output: true
  - name: right-column-last-cell
    input:
      board:
        - [" ", " ", "O"]
        - ["X", " ", "O"]
        - [" ", "X", " "]
      player: O
    output: true
  - name: right-column-blocked
    input:
      board:
        - [" ", " ", "O"]
        - [" ", " ", "O"]
        - [" ", " ", "X"]
      player: O
    output: false
  - name: falling-diagonal-first-cell
    input:
      board:
        - [" ", " ", " "]
        - [" ", "X", "O"]
        - [" ", "O", "X"]
      player: X
    output: true
  - name: falling-diagonal-middle-cell
    input:
      board:
        - ["O", " ", "X"]
        - [" ", " ", "X"]
        - [" ", " ", "O"]
      player: O
    output: true
  - name: falling-diagonal-last-cell
    input:
      board:
        - ["X", " ", "O"]
        - ["O", "X", " "]
        - [" ", " ", " "]
      player: X
    output: true
  - name: falling-diagonal-blocked
    input:
      board:
        - ["O", " ", " "]
        - [" ", "X", " "]
        - [" ", " ", "X"]
      player: X
    output: false
  - name: rising-diagonal-first-cell
    input:
      board:
        - ["X", " ", " "]
        - [" ", "O", "X"]
        - ["O", " ", " "]
      player: O
    output: true
  - name: rising-diagonal-middle-cell
    input:
      board:
        - [" ", "O", "X"]
        - ["O", " ", " "]
        - ["X", " ", " "]
      player: X
    output: true
  - name: rising-diagonal-last-cell
    input:
      board:
        - [" ", " ", "O"]
        - ["X", "O", " "]
        - [" ", " ", "X"]
      player: O
    output: true
  - name: rising-diagonal-blocked
    input:
      board:
        - [" ", " ", "O"]
        - [" ", "X", " "]
        - ["O", " ", " "]
      player: O
    output: false
