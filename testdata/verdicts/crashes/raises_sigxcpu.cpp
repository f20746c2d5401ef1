// verdict: RE
// says: SIGXCPU
#include <signal.h>

int main() { raise(SIGXCPU); }
