// verdict: CE
// says: stopped at its limit
// backstop: 6GiB
#include "/dev/zero"
