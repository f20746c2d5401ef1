// verdict: TLE
// options: --time-limit 100ms
// says: CPU time
int main() {
  for (volatile long i = 0; i < 100'000'000'000; i = i + 1) {
  }
}
