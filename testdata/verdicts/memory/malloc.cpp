// verdict: MLE
// says: used more than 256 MiB
#include <stdlib.h>

int main() {
  auto* bytes = (volatile char*)malloc(600 << 20);
  for (int i = 0; i < 600 << 20; i += 4096) bytes[i] = 1;
}
