// verdict: RE
// says: invalid memory access
int* volatile nowhere;

int main() { return *nowhere; }
