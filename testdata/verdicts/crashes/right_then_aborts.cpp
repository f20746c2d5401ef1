// verdict: RE
// says: aborted
#include <stdio.h>
#include <stdlib.h>

int main() {
  puts("42");
  fflush(stdout);
  abort();
}
