// verdict: CE
// says: syntax_error.cpp:3:
int main() { return }
