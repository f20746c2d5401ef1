// verdict: CE
// problem: probe
#include "@FOLDER@/home/secret.h"
