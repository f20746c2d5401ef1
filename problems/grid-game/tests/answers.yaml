# One board for each answer that a legal board can have.
cases:
  - name: answer-0
    input: {grid: ["....", "...X", "....", "..X."]}
    output: 0
  - name: answer-1
    input: {grid: ["X..X", "....", "..X.", "...."]}
    output: 1
  - name: answer-2
    input: {grid: ["X...", "....", ".X..", "..X."]}
    output: 2
  - name: answer-3
    input: {grid: ["X...", ".X..", "....", "X..."]}
    output: 3
  - name: answer-4
    input: {grid: ["...X", "....", "...X", "X..."]}
    output: 4
  - name: answer-5
    input: {grid: ["...X", "X...", "....", ".X.."]}
    output: 5
  - name: answer-6
    input: {grid: ["....", ".X.X", "X...", "...."]}
    output: 6
  - name: answer-7
    input: {grid: [".X..", "..X.", "...X", "...."]}
    output: 7
  - name: answer-11
    input: {grid: ["....", "..X.", "....", "...."]}
    output: 11
  - name: answer-12
    input: {grid: ["....", "....", "....", "..X."]}
    output: 12
  - name: answer-13
    input: {grid: ["...X", "....", "....", "...."]}
    output: 13
