// verdict: AC
package contest.round1;

import java.io.*;

class Scratch {
  public static void main(String[] args) { System.out.println("not this one"); }
}

public class Other implements Runnable {
  static class Line {
    record Text(String value) {}
  }

  public static void main(String[] args) { new Thread(null, new Other(), "deep", 1 << 26).start(); }

  @Override
  public void run() {
    try {
      var text = new Line.Text(new BufferedReader(new InputStreamReader(System.in)).readLine());
      if (text.value().endsWith("数")) System.out.println(text.value() + "\n" + text.value().length());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
