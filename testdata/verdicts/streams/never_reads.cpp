// verdict: AC
// padding: 10MiB
#include <stdio.h>

int main() { puts("42"); }
