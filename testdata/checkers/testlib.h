// A stand-in with testlib's names, order of arguments and exit statuses.
#pragma once

#include <stdio.h>
#include <stdlib.h>

enum TResult { _ok, _wa, _pe, _fail };

template <typename... Values>
[[noreturn]] void quitf(TResult result, const char* format, Values... values) {
  fprintf(stderr, format, values...);
  exit(result);
}

struct InStream {
  int readInt() {
    int value = 0;
    if (fscanf(file, "%d", &value) != 1) quitf(if_unreadable, "expected an integer");
    return value;
  }

  TResult if_unreadable;
  FILE* file;
};

inline InStream inf{_fail}, ouf{_pe}, ans{_fail};

inline void registerTestlibCmd(int, char** arguments) {
  inf.file = fopen(arguments[1], "r");
  ouf.file = fopen(arguments[2], "r");
  ans.file = fopen(arguments[3], "r");
}

inline void registerInteraction(int, char** arguments) {
  inf.file = fopen(arguments[1], "r");
  ouf.file = stdin;
}
