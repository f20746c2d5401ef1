// verdict: RE
// says: exited with status 137
int main() { return 137; }
