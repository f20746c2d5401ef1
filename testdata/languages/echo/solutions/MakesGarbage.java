// verdict: AC
class Main {
  public static void main(String[] args) {
    byte[][] kept = new byte[150][];
    for (int i = 0; i < 1000; i++) kept[i % kept.length] = new byte[1 << 20];
    System.out.println("naïve 数\n7");
  }
}
