cases:
  - name: empty
    input:
      board:
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
        - [0, 0, 0, 0]
    output: 0
  - name: all-one-player
    input:
      board:
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
        - [2, 2, 2, 2]
    output: 2
  - name: five-in-a-row
    input:
      board:
        - [0, 0, 0, 0, 0]
        - [1, 1, 1, 1, 1]
        - [0, 0, 0, 0, 0]
        - [2, 2, 0, 2, 2]
    output: 1
  - name: six-on-a-diagonal
    input:
      board:
        - [2, 0, 0, 0, 0, 1]
        - [0, 2, 0, 0, 1, 0]
        - [0, 0, 2, 0, 0, 0]
        - [0, 1, 0, 2, 0, 0]
        - [1, 0, 0, 0, 2, 0]
        - [0, 0, 0, 0, 0, 2]
    output: 2
  - name: wraps-across
    input:
      board:
        - [0, 0, 0, 1, 1]
        - [1, 1, 0, 0, 0]
        - [0, 0, 0, 2, 2]
        - [2, 2, 0, 0, 0]
    output: 0
  - name: wraps-on-the-falling-diagonal
    input:
      board:
        - [0, 0, 1, 0, 0]
        - [0, 0, 0, 1, 0]
        - [0, 0, 0, 0, 1]
        - [0, 0, 0, 0, 0]
        - [1, 0, 0, 0, 0]
    output: 0
  - name: wraps-on-the-rising-diagonal
    input:
      board:
        - [0, 2, 0, 0, 0]
        - [2, 0, 0, 0, 2]
        - [0, 0, 0, 2, 0]
        - [0, 0, 0, 0, 0]
    output: 0
  - name: gap-in-a-column
    input:
      board:
        - [1, 0, 0, 0]
        - [1, 0, 0, 0]
        - [0, 0, 0, 0]
        - [1, 0, 0, 0]
        - [1, 0, 0, 0]
    output: 0
  - name: mixed-line
    input:
      board:
        - [1, 1, 2, 1]
        - [1, 0, 0, 0]
        - [2, 0, 0, 0]
        - [1, 0, 0, 0]
    output: 0
  - name: threes-along-the-edges
    input:
      board:
        - [1, 1, 1, 0, 2]
        - [0, 0, 0, 0, 2]
        - [0, 0, 0, 0, 2]
        - [0, 1, 1, 1, 0]
    output: 0
  - name: diagonal-threes-from-the-top
    input:
      board:
        - [1, 0, 0, 2]
        - [0, 1, 2, 0]
        - [0, 2, 1, 0]
        - [0, 0, 0, 0]
    output: 0
  - name: diagonal-threes-to-the-bottom
    input:
      board:
        - [0, 0, 0, 0]
        - [0, 1, 2, 0]
        - [0, 2, 1, 0]
        - [2, 0, 0, 1]
    output: 0
  - name: top-left-across
    input:
      board:
        - [1, 1, 1, 1]
        - [1, 2, 2, 0]
        - [1, 1, 1, 0]
        - [2, 1, 0, 1]
    output: 1
  - name: top-left-down
    input:
      board:
        - [2, 1, 2, 2]
        - [2, 2, 1, 0]
        - [2, 2, 1, 2]
        - [2, 1, 1, 2]
    output: 2
  - name: top-left-falling
    input:
      board:
        - [1, 2, 1, 0]
        - [0, 1, 1, 2]
        - [1, 0, 1, 1]
        - [2, 0, 2, 1]
    output: 1
  - name: top-left-rising
    input:
      board:
        - [2, 2, 1, 2]
        - [1, 1, 2, 1]
        - [2, 2, 0, 1]
        - [2, 1, 1, 1]
    output: 2
  - name: wide-bottom-right-across
    input:
      board:
        - [1, 0, 0, 1, 2, 2, 2, 1, 2]
        - [2, 0, 1, 2, 0, 1, 1, 0, 1]
        - [1, 0, 0, 0, 0, 2, 0, 0, 1]
        - [0, 2, 2, 2, 1, 2, 2, 2, 2]
    output: 2
  - name: wide-bottom-right-down
    input:
      board:
        - [1, 2, 0, 2, 0, 2, 1, 0]
        - [2, 2, 1, 1, 0, 2, 0, 1]
        - [2, 2, 1, 1, 2, 2, 2, 1]
        - [1, 1, 0, 0, 2, 1, 2, 1]
        - [2, 1, 1, 0, 1, 2, 1, 1]
    output: 1
  - name: wide-bottom-right-falling
    input:
      board:
        - [2, 2, 2, 1, 1, 2, 2, 1, 0]
        - [2, 0, 1, 2, 2, 2, 1, 1, 0]
        - [1, 1, 1, 0, 0, 1, 2, 1, 0]
        - [0, 1, 1, 1, 0, 2, 1, 2, 2]
        - [2, 0, 2, 0, 2, 1, 1, 1, 2]
    output: 2
  - name: wide-top-right-rising
    input:
      board:
        - [0, 0, 2, 1, 0, 0, 2, 1]
        - [1, 2, 1, 1, 1, 2, 1, 0]
        - [0, 1, 2, 0, 2, 1, 0, 1]
        - [2, 2, 2, 1, 1, 2, 0, 0]
    output: 1
  - name: tall-bottom-left-across
    input:
      board:
        - [1, 0, 2, 1]
        - [0, 0, 1, 1]
        - [0, 1, 1, 2]
        - [2, 2, 2, 1]
        - [0, 2, 1, 2]
        - [1, 2, 2, 2]
        - [1, 1, 1, 1]
    output: 1
  - name: tall-bottom-left-down
    input:
      board:
        - [0, 1, 0, 0, 2]
        - [1, 2, 0, 2, 2]
        - [0, 1, 2, 1, 2]
        - [1, 1, 0, 0, 1]
        - [2, 0, 1, 1, 2]
        - [2, 0, 0, 2, 0]
        - [2, 2, 0, 2, 0]
        - [2, 0, 2, 2, 2]
    output: 2
  - name: tall-bottom-right-falling
    input:
      board:
        - [0, 0, 2, 2, 1]
        - [2, 1, 0, 1, 0]
        - [0, 1, 2, 0, 1]
        - [1, 1, 1, 2, 1]
        - [2, 2, 1, 0, 2]
        - [2, 1, 0, 1, 2]
        - [0, 1, 2, 0, 1]
    output: 1
  - name: tall-bottom-left-rising
    input:
      board:
        - [2, 2, 1, 2]
        - [2, 0, 1, 2]
        - [1, 2, 1, 2]
        - [0, 0, 0, 1]
        - [1, 1, 1, 2]
        - [2, 1, 2, 1]
        - [2, 2, 0, 2]
        - [2, 2, 2, 1]
    output: 2
