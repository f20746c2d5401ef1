// verdict: AC
// options: --debug
#include <stdio.h>

int main() { printf("%d\n", *new int(42)); }
