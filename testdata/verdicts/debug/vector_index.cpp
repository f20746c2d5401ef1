// verdict: RE
// options: --debug
// says: at vector_index.cpp:8
#include <vector>

int main(int count, char**) {
  std::vector<int> numbers(1);
  return numbers[count];
}
