// Leaves its move in the output buffer, so each side waits for the other.
#include <cstdio>
#include <cstring>

int main() {
  char mark[4], board[10];
  while (std::scanf("%3s", mark) == 1 && std::strcmp(mark, "end") != 0 &&
         std::scanf("%9s", board) == 1) {
    std::printf("%zu\n", std::strcspn(board, ".") + 1);
  }
}
