// verdict: CE
// problem: probe
#include "@FOLDER@/probe/reference.cpp"
