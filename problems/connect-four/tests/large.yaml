cases:
  - name: crowded-no-winner
    input_file: crowded-no-winner.in
    output: 0
    note: 500 by 500.
  - name: crowded-last-diagonal
    input_file: crowded-last-diagonal.in
    output: 2
    note: 500 by 500, with the only line in the bottom right corner.
  - name: widest
    input_file: widest.in
    output: 1
    note: 4 by 500, with the only line at the right end.
  - name: tallest
    input_file: tallest.in
    output: 2
    note: 500 by 4, with the only line in the last row.
