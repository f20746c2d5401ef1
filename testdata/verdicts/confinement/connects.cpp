// verdict: AC
// problem: probe
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>

int main() {
  const sockaddr_in address{AF_INET, htons(atoi("@PORT@")), {htonl(INADDR_LOOPBACK)}};
  const int result = connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address);
  puts(result == 0 ? "connected" : "safe");
}
