// verdict: MLE
// says: stack overflow
// options: --memory-limit 128MiB
int descend(int depth) {
  volatile int frame[16] = {depth};
  return descend(depth + 1) + frame[1];
}

int main() { return descend(0); }
