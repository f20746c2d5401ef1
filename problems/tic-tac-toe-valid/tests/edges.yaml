cases:
  - name: all-x
    input: {board: [X, X, X, X, X, X, X, X, X]}
    output: false
  - name: all-o
    input: {board: [O, O, O, O, O, O, O, O, O]}
    output: false
  - name: draw-begun-by-o
    input: {board: [O, O, X, X, X, O, O, X, O]}
    output: false
  - name: six-x
    input: {board: [X, X, O, O, X, X, X, O, X]}
    output: false
  - name: both-diagonals
    input: {board: [X, O, X, O, X, O, X, O, X]}
    output: true
  - name: cross
    input: {board: [O, X, O, X, X, X, O, X, O]}
    output: true
  - name: x-has-the-top-row
    input: {board: [X, X, X, X, O, O, O, O, X]}
    output: true
  - name: o-has-the-top-row
    input: {board: [O, O, O, X, X, X, X, O, X]}
    output: false
  - name: x-has-the-middle-row
    input: {board: [O, O, X, X, X, X, O, X, O]}
    output: true
  - name: o-has-the-middle-row
    input: {board: [X, X, O, O, O, O, X, X, X]}
    output: false
  - name: x-has-the-bottom-row
    input: {board: [O, X, O, X, O, O, X, X, X]}
    output: true
  - name: o-has-the-bottom-row
    input: {board: [O, X, X, X, X, X, O, O, O]}
    output: false
  - name: x-has-the-left-column
    input: {board: [X, X, O, X, O, X, X, O, O]}
    output: true
  - name: o-has-the-left-column
    input: {board: [O, X, X, O, X, O, O, X, X]}
    output: false
  - name: x-has-the-middle-column
    input: {board: [O, X, O, X, X, O, O, X, X]}
    output: true
  - name: o-has-the-middle-column
    input: {board: [X, O, X, X, O, O, X, O, X]}
    output: false
  - name: x-has-the-right-column
    input: {board: [O, X, X, O, O, X, X, O, X]}
    output: true
  - name: o-has-the-right-column
    input: {board: [X, X, O, X, O, O, X, X, O]}
    output: false
  - name: x-has-the-falling-diagonal
    input: {board: [X, O, X, O, X, O, O, X, X]}
    output: true
  - name: o-has-the-falling-diagonal
    input: {board: [O, O, X, X, O, X, X, X, O]}
    output: false
  - name: x-has-the-rising-diagonal
    input: {board: [O, X, X, O, X, O, X, O, X]}
    output: true
  - name: o-has-the-rising-diagonal
    input: {board: [X, X, O, X, O, X, O, O, X]}
    output: false
  - name: draw-1
    input: {board: [X, X, O, O, X, X, X, O, O]}
    output: true
  - name: draw-2
    input: {board: [X, O, X, X, X, O, O, X, O]}
    output: true
  - name: draw-3
    input: {board: [X, O, X, X, O, O, O, X, X]}
    output: true
  - name: draw-4
    input: {board: [X, O, X, O, O, X, X, X, O]}
    output: true
  - name: draw-5
    input: {board: [O, X, X, X, X, O, O, O, X]}
    output: true
  - name: draw-6
    input: {board: [O, X, X, X, O, O, O, X, X]}
    output: true
  - name: draw-7
    input: {board: [O, X, O, X, O, X, X, O, X]}
    output: true
  - name: draw-8
    input: {board: [O, O, X, X, X, O, O, X, X]}
    output: true
