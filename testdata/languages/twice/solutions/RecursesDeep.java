// verdict: AC
class Doubler {
  int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
  int twice(int n) { return depth(1_000_000) / 500_000 * n; }
}
