// verdict: WA
#include <stdio.h>

int main() {
  const char text[] =
      "\x1b[2J\x1b]0;title\a\xff\xc0\0</script><b>\n::error::forged\r::error::too\n";
  fwrite(text, 1, sizeof text - 1, stdout);
  fwrite(text, 1, sizeof text - 1, stderr);
}
