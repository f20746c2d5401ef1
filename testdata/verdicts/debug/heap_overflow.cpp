// verdict: RE
// options: --debug
// says: heap buffer overflow at heap_overflow.cpp:6
int main(int count, char**) {
  int* numbers = new int[4];
  return numbers[count + 3];
}
