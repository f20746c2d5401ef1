// Tells the solution the number, and leaves its reply for the checker.
#include "testlib.h"

int main(int count, char** arguments) {
  registerInteraction(count, arguments);
  printf("%d\n", inf.readInt());
  fflush(stdout);
  fprintf(fopen(arguments[2], "w"), "%d\n", ouf.readInt());
  quitf(_ok, "heard");
}
