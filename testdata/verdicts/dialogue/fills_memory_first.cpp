// verdict: MLE
// problem: dialogue
// options: --memory-limit 16MiB
volatile char bytes[64 << 20];

int main() {
  for (int i = 0; i < 64 << 20; i += 4096) bytes[i] = 1;
}
