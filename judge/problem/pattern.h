#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace re2 {
class RE2;
}

namespace judge {

// An RE2 expression that must match a whole value.
class Pattern {
 public:
  // Throws an InputError, with no place, if the expression is not valid.
  explicit Pattern(const std::string& text);

  const std::string& text() const;
  bool matches(std::string_view value) const;

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

}  // namespace judge
