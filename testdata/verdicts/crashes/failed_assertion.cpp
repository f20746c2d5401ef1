// verdict: RE
// says: failed assertion `count == 2' at failed_assertion.cpp:5
#include <assert.h>

int main(int count, char**) { assert(count == 2); }
