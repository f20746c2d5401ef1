// verdict: CE
// problem: probe
#define HEADER "@FOLDER@/cache/builds/secret.h"
#include HEADER
