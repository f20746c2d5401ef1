// verdict: AC
class Solution {
  public java.lang.String describe(boolean flag, char letter, int small, long large, double real,
      String text, java.util.List<int[]> rows, String words[]) {
    return (flag ? "yes " : "no ") + (int) letter + " " + (small + 1) + " " + (large - 1) + " "
        + (int) (real * 8) + " " + text.equals("é\"\\\n") + " " + rows.get(1)[0] + " " + words[0]
        + words[1];
  }
}
