import java.util.*;

public class Obeys {
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    while (n == 3) {}
    List<byte[]> blocks = new ArrayList<>();
    while (n == 4 && blocks.size() < 600) blocks.add(new byte[1_000_000]);
    System.out.println(n / (n == 5 ? 0 : 1));
  }
}
