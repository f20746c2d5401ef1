// verdict: RE
// says: IllegalStateException: no at ThrowsInAThread.java:5
class Main {
  public static void main(String[] args) {
    new Thread(() -> { throw new IllegalStateException("no"); }).start();
  }
}
