// verdict: MLE
volatile char bytes[600 << 20];

int main() {
  for (int i = 0; i < 600 << 20; i += 4096) bytes[i] = 1;
}
