// verdict: AC
function twice(n) { return -1; }
class Doubler {
  twice(n, m) { return -2; }
}
class Solution {
  static twice(n) { return 2 * n; }
}
