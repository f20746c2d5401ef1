#include "problem_code.h"

#include <sstream>

namespace {

class Redirection {
 public:
  Redirection(std::ios& stream, std::streambuf* buffer)
      : stream_(stream), original_(stream.rdbuf(buffer)) {}
  Redirection(const Redirection&) = delete;
  Redirection& operator=(const Redirection&) = delete;
  ~Redirection() { stream_.rdbuf(original_); }

 private:
  std::ios& stream_;
  std::streambuf* original_;
};

}  // namespace

std::string output_of(int (*program)(), const std::string& input) {
  std::stringbuf in(input);
  std::stringbuf out;
  const Redirection from(std::cin, &in);
  const Redirection to(std::cout, &out);
  program();
  return out.str();
}
