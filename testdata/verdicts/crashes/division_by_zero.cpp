// Some processors give 0 for it, so the trap is raised there by hand.
// verdict: RE
// says: division by zero
#include <signal.h>

int main(int count, char**) { return 7 / (count - 1) == 0 ? raise(SIGFPE) : 0; }
