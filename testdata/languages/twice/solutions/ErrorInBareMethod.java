int twice(int n) { return undeclared; }
// verdict: CE
// says: ErrorInBareMethod.java:1: error
