// The kernel touches it all within one call.
// verdict: MLE
#include <sys/mman.h>

int main() { mmap(0, 600 << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0); }
