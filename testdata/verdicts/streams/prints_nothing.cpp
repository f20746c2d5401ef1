// verdict: WA
// says: 42
int main() {}
