// verdict: WA
// says: line 2
#include <stdio.h>

int main() { puts("42\n43"); }
