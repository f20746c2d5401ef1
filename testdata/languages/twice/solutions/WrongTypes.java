// verdict: CE
// says: public int twice(int n)
class Doubler {
  int twice(double n) { return (int) (2 * n); }
}
