// verdict: JE
// problem: dialogue
// input: not numbers
// says: the interactor
#include <stdio.h>

int main() { return getchar(); }
