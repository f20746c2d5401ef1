// verdict: OLE
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

char block[4 << 20];

void* fill(void*) {
  usleep(20000);
  for (int i = 0; i < 25; ++i) {
    const int file = open("hidden", O_RDWR | O_CREAT, 0600);
    unlink("hidden");
    if (write(file, block, sizeof block) < 0) break;
  }
  sleep(2);
  puts("42");
  return nullptr;
}

int main() {
  pthread_t thread;
  pthread_create(&thread, nullptr, fill, nullptr);
  pthread_exit(nullptr);
}
