// verdict: CE
char bytes[1 << 30] = {1};

int main(int count, char**) { return bytes[count]; }
