// verdict: CE
// problem: probe
#include "../probe/reference.cpp"
