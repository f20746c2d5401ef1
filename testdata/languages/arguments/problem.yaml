# An identity function cannot show a fault that reading and writing share. These look at the values.
limits: {time: 10s}
function:
  signature: >-
    string describe(bool flag, char letter, int small, long large, double real, string text,
    int[][] rows, string[] words)
