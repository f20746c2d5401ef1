// verdict: RE
// options: --debug
// says: cannot be represented in type 'int' at signed_overflow.cpp:4
int main(int count, char**) { return 2147483647 + count; }
