limits: {time: 10s}
function:
  class: Doubler
  signature: int twice(int n)
