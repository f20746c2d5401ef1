points: 20
cases:
  - name: one-empty-cell
    input: |
      .
    output: "1"
  - name: one-mark
    input: |
      X
    output: "0"
  - name: two-cells
    input: |
      ..
    output: "2"
  - name: no-move
    input: |
      X.X.X.X.X
    output: "0"
  - name: three-single-moves
    input: |
      X...X...X...X
    output: "3"
  - name: mark-at-the-left-end
    input: |
      X.......
    output: "4"
  - name: mark-at-the-right-end
    input: |
      .........X
    output: "0"
  - name: mirror
    input: |
      .....X.....
    output: "0"
  - name: empty-7
    input: |
      .......
    output: "3"
  - name: empty-13
    input: |
      .............
    output: "1"
  - name: empty-14
    input: |
      ..............
    output: "0"
  - name: empty-15
    input: |
      ...............
    output: "3"
  - name: empty-16
    input: |
      ................
    output: "4"
  - name: scattered
    input: |
      ...X..X.....X...
    output: "1"
