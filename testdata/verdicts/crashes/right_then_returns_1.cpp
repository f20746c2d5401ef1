// verdict: RE
// says: exited with status 1
#include <stdio.h>

int main() { return puts("42"), 1; }
