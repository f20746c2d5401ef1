// verdict: AC
class Main {
  static int twice(int n) { return -1; }
}

class Doubler {
  int twice(String n) { return -2; }
}

public class Solution {
  static int calls;

  public static int twice(int n) {
    List<Integer> needsNoImport = new ArrayList<>(List.of(n, n));
    System.out.print("no newline");
    return ++calls * needsNoImport.stream().mapToInt(i -> i).sum();
  }
}
