// A host that grants the request sees the memory touched instead.
// verdict: MLE
int main() {
  volatile char* bytes = new char[100LL << 30];
  for (int i = 0; i < 600 << 20; i += 4096) bytes[i] = 1;
}
