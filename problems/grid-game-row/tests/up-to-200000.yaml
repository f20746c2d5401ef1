points: 50
requires: [up-to-16, up-to-2000]
cases:
  - name: empty-200000
    input_file: empty-200000.in
    output: "35294"
  - name: long-gaps-200000
    input_file: long-gaps-200000.in
    output: "4322"
  - name: short-gaps-200000
    input_file: short-gaps-200000.in
    output: "13410"
  - name: mirror-199999
    input_file: mirror-199999.in
    output: "0"
