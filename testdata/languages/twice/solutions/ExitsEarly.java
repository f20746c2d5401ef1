// verdict: RE
// says: exited before the function returned
class Doubler {
  int twice(int n) {
    System.out.println(2 * n);
    System.exit(0);
    return 2 * n;
  }
}
