// verdict: CE
// says: nested
// backstop: 6GiB
#include __FILE__
