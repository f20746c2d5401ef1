// verdict: CE
// says: main
