#include "testlib.h"

int main(int count, char** arguments) {
  registerTestlibCmd(count, arguments);
  const int n = inf.readInt();
  if (n % ans.readInt() != 0) quitf(_fail, "the expected answer is wrong");
  const int got = ouf.readInt();
  if (got > 1 && got < n && n % got == 0) quitf(_ok, "a divisor");
  quitf(_wa, "%d will not do", got);
}
