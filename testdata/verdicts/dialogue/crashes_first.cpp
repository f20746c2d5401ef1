// verdict: RE
// problem: dialogue
// says: aborted
#include <stdio.h>
#include <stdlib.h>

int main() {
  getchar();
  abort();
}
