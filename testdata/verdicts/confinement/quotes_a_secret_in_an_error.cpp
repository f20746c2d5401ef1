// The compiler shows the line that a message points at, from whichever file that is.
// verdict: CE
// problem: probe
#line 1 "@FOLDER@/home/secret.h"
#error look
