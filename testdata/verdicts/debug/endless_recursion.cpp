// verdict: RE
// options: --debug --memory-limit 16MiB
// says: stack overflow at endless_recursion.cpp:4
int descend(int depth) { return descend(depth + 1) + 1; }

int main() { return descend(0); }
