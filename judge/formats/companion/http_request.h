#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/units.h"

namespace judge {

// Parses one HTTP request, piece by piece. It accepts only a request that posts JSON and that no
// web page could have sent.
class HttpRequest {
 public:
  struct Refusal {
    int status = 0;
    std::string cause;
  };

  explicit HttpRequest(Bytes largest_body);
  HttpRequest(HttpRequest&&) noexcept;
  HttpRequest& operator=(HttpRequest&&) noexcept;
  ~HttpRequest();

  // Returns a refusal as soon as there is cause for one, which is usually before the body.
  std::optional<Refusal> feed(std::string_view bytes);

  bool is_complete() const;
  std::string take_body();

 private:
  struct Parser;
  std::unique_ptr<Parser> parser_;
};

}  // namespace judge
