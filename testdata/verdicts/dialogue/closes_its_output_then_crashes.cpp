// verdict: RE
// problem: dialogue
#include <unistd.h>

int main() {
  close(1);
  usleep(100'000);
  return 1;
}
