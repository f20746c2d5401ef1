// verdict: WA
// problem: dialogue
// says: no reply
int main() {}
