// verdict: MLE
// says: threads
#include <pthread.h>
#include <unistd.h>

void* rest(void*) { return sleep(30), nullptr; }

int main() {
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 128 << 10);
  pthread_t thread;
  for (int i = 0; i < 3000; ++i) pthread_create(&thread, &small, rest, nullptr);
  sleep(2);
}
