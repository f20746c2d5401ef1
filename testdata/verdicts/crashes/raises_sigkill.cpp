// verdict: RE
// says: SIGKILL
#include <signal.h>

int main() { raise(SIGKILL); }
