// verdict: AC
package contest.round1;

public class ClassFirst {
  static int twice(int n) { return -1; }
  public static void main(String[] args) { System.out.println(-2); }
}

class Solution {
  int twice(int n) { return -3; }
}

class Doubler {
  private int twice(final java.lang.Integer n) { return 2 * n; }
}
