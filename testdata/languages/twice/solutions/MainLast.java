// verdict: AC
class MainLast {
  static int twice(int n, int m) { return n + m; }

  public static void main(String... args) {
    int n = new java.util.Scanner(System.in).nextInt();
    System.out.println(twice(n, n));
  }
}
