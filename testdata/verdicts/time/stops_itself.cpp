// verdict: TLE
// options: --time-limit 50ms
#include <signal.h>

int main() { raise(SIGSTOP); }
