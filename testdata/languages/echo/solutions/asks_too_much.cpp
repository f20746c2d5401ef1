// verdict: MLE
#include <cstdio>
int main() { std::printf("%p\n", new char[1ULL << 50]); }
