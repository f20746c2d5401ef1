points: 30
requires: [up-to-16]
cases:
  - name: empty-2000
    input_file: empty-2000.in
    output: "0"
  - name: empty-51
    input: |
      ...................................................
    output: "21"
  - name: empty-52
    input: |
      ....................................................
    output: "10"
  - name: empty-85
    input: |
      .....................................................................................
    output: "31"
  - name: empty-86
    input: |
      ......................................................................................
    output: "18"
  - name: empty-87
    input: |
      .......................................................................................
    output: "7"
  - name: every-short-gap
    input_file: every-short-gap.in
    output: "234"
  - name: long-gaps-2000
    input_file: long-gaps-2000.in
    output: "309"
  - name: lost-1999
    input_file: lost-1999.in
    output: "0"
