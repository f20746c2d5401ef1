// verdict: AC
function twice(n) { return -1; }
class Solution {
  twice(n) { return -2; }
}
class Doubler {
  twice(n) { return 2 * n; }
}
