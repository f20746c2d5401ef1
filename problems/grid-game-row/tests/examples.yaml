sample: true
cases:
  - name: three-cells
    input: |
      ...
    output: "1"
    note: Marking the middle cell leaves no move. Marking an end leaves the other end.
  - name: four-cells
    input: |
      ....
    output: "0"
    note: Every move leaves room for exactly one more.
  - name: two-stretches
    input: |
      ..X......X.
    output: "5"
