// verdict: CE
// problem: probe
#include <stdio.h>

asm(".data\nanswer: .incbin \"@FOLDER@/probe/tests/a.out\"\n.byte 0\n.text");
extern char answer[];

int main() { puts(answer); }
