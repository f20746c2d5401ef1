// verdict: AC
import java.awt.Point;

class Pair {
  Point both;
}

public int twice(int n) {
  Pair pair = new Pair();
  pair.both = new Point(n, n);
  return sum(pair);
}

static int sum(Pair pair) { return pair.both.x + pair.both.y; }

public static void main(String[] args) { System.out.println(-1); }
