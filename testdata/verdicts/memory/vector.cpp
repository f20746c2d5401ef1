// verdict: MLE
#include <vector>

int main(int count, char**) { return std::vector<char>(600 << 20, 1)[count]; }
