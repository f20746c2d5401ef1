#include <stdio.h>

int main(int, char** arguments) {
  int n, expected, got = 0;
  if (fscanf(fopen(arguments[1], "r"), "%d", &n) != 1) return 1;
  if (fscanf(fopen(arguments[2], "r"), "%d", &expected) != 1 || n % expected != 0) return 1;
  if (scanf("%d", &got) == 1 && got > 1 && got < n && n % got == 0) return 42;
  char path[4096];
  snprintf(path, sizeof path, "%sjudgemessage.txt", arguments[3]);
  fprintf(fopen(path, "w"), "%d will not do\n", got);
  return 43;
}
