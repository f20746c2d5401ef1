// The wrong reply came first, though the interactor reads it after the crash.
// verdict: WA
// problem: dialogue
// input: 3 100 0
#include <stdio.h>

int main() { return puts("7"), 1; }
