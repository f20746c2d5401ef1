#include <string>

std::string check(int n, int got, int expected) {
  if (n % expected != 0) __builtin_trap();
  return got > 1 && got < n && n % got == 0 ? "" : std::to_string(got) + " will not do";
}
