cases:
  - input: {grid: ["....", "....", "....", "...."]}
    output: 0
    sample: true
    note: Your opponent can answer each move with the cell opposite it through the centre.
  - input: {grid: ["....", "....", ".X..", "...."]}
    output: 11
    sample: true
    note: Each of the 11 legal moves wins.
  - input: {grid: [".X.X", "..X.", ".X..", "...."]}
    output: 1
    sample: true
  - input: {grid: [".X.X", "..X.", "X..X", "..X."]}
    output: 0
    sample: true
    note: There is no legal move.
  - input: {grid: ["X..X", "..X.", ".X..", "X..X"]}
    output: 0
  - input: {grid: [".X..", "...X", "X...", "..X."]}
    output: 0
  - input: {grid: [".X..", "...X", "X.X.", ".X.X"]}
    output: 0
  - input: {grid: [".X..", "X..X", ".X..", "X..X"]}
    output: 0
  - input: {grid: [".X..", "X..X", "..X.", "X..X"]}
    output: 0
  - input: {grid: [".X..", "X..X", "..X.", ".X.X"]}
    output: 0
  - input: {grid: ["X.X.", "...X", ".X..", "X..X"]}
    output: 0
  - input: {grid: ["X.X.", ".X.X", "..X.", "X..X"]}
    output: 0
  - input: {grid: ["X.X.", ".X.X", "X.X.", ".X.X"]}
    output: 0
  - input: {grid: ["X..X", ".X..", "..X.", "X..X"]}
    output: 0
  - input: {grid: ["....", "....", "....", "...."]}
    output: 0
  - input: {grid: ["....", "....", "....", "X.X."]}
    output: 0
  - input: {grid: ["....", "....", "X...", "..X."]}
    output: 0
  - input: {grid: ["....", "....", ".X..", "...."]}
    output: 11
  - input: {grid: ["....", "....", ".X..", "..X."]}
    output: 0
  - input: {grid: ["....", "....", ".X..", "X.X."]}
    output: 5
  - input: {grid: ["....", "....", "X..X", "...."]}
    output: 0
  - input: {grid: ["....", "X...", ".X..", "...X"]}
    output: 2
  - input: {grid: ["....", "X...", "..X.", ".X.."]}
    output: 5
  - input: {grid: ["....", "X...", "..X.", "...X"]}
    output: 6
  - input: {grid: ["....", "X...", "...X", "X..."]}
    output: 6
  - input: {grid: ["....", "X...", "...X", ".X.."]}
    output: 4
  - input: {grid: ["....", "X...", ".X.X", "...."]}
    output: 6
  - input: {grid: ["....", "X...", ".X.X", "X..."]}
    output: 0
  - input: {grid: ["....", "X...", ".X.X", "..X."]}
    output: 0
  - input: {grid: ["....", ".X..", "X...", "...X"]}
    output: 2
  - input: {grid: ["....", ".X..", "..X.", "X..."]}
    output: 1
  - input: {grid: ["....", ".X..", "..X.", "...X"]}
    output: 1
  - input: {grid: ["....", ".X..", "..X.", ".X.X"]}
    output: 1
  - input: {grid: ["....", "X.X.", "....", "..X."]}
    output: 5
  - input: {grid: ["....", "X.X.", "....", "X.X."]}
    output: 0
  - input: {grid: ["....", "X.X.", "....", "...X"]}
    output: 1
  - input: {grid: ["....", "X.X.", "....", "X..X"]}
    output: 3
  - input: {grid: ["....", "X.X.", ".X..", "X.X."]}
    output: 3
  - input: {grid: ["....", "X.X.", ".X..", "X..X"]}
    output: 0
  - input: {grid: ["....", "X.X.", "...X", "X..."]}
    output: 0
  - input: {grid: ["....", "X..X", ".X..", "...X"]}
    output: 0
  - input: {grid: ["....", "X..X", ".X..", "X..X"]}
    output: 2
  - input: {grid: ["X...", "....", "....", "X..X"]}
    output: 3
  - input: {grid: ["X...", "....", "...X", "X..."]}
    output: 2
  - input: {grid: ["X...", "....", "...X", "..X."]}
    output: 3
  - input: {grid: ["X...", "....", "X..X", ".X.."]}
    output: 0
  - input: {grid: ["X...", "....", "X..X", "..X."]}
    output: 0
  - input: {grid: ["X...", "....", ".X.X", "..X."]}
    output: 2
  - input: {grid: ["X...", ".X..", "X..X", "..X."]}
    output: 2
  - input: {grid: ["X...", "..X.", ".X.X", "X.X."]}
    output: 1
  - input: {grid: ["X...", "...X", "....", "X.X."]}
    output: 0
  - input: {grid: ["X...", "...X", "....", ".X.X"]}
    output: 0
  - input: {grid: ["X...", "...X", "..X.", ".X.."]}
    output: 0
  - input: {grid: ["X...", "...X", "..X.", "X..X"]}
    output: 0
  - input: {grid: ["X...", "...X", "X.X.", "...X"]}
    output: 3
  - input: {grid: ["X...", ".X.X", "....", ".X.."]}
    output: 0
  - input: {grid: ["X...", ".X.X", "....", "X..X"]}
    output: 0
  - input: {grid: ["X...", ".X.X", "X...", ".X.."]}
    output: 3
  - input: {grid: ["X...", ".X.X", "X...", ".X.X"]}
    output: 0
  - input: {grid: ["X...", ".X.X", "..X.", "X..X"]}
    output: 1
  - input: {grid: [".X..", "....", "X..X", "..X."]}
    output: 0
  - input: {grid: [".X..", "X...", "...X", "X.X."]}
    output: 3
  - input: {grid: [".X..", "X...", ".X.X", "..X."]}
    output: 3
  - input: {grid: [".X..", "..X.", "X..X", "..X."]}
    output: 1
  - input: {grid: [".X..", "...X", "X...", ".X.X"]}
    output: 1
  - input: {grid: [".X..", "X..X", "....", "X..X"]}
    output: 2
  - input: {grid: [".X..", "X..X", "....", ".X.X"]}
    output: 1
  - input: {grid: ["X.X.", "...X", "..X.", "X..X"]}
    output: 1
