#include "languages/captures.h"

#include <re2/re2.h>

#include <map>
#include <mutex>

namespace judge {
namespace {

// Compiling a pattern takes longer than searching a source with it.
const RE2& compiled_pattern(const std::string& pattern) {
  static std::mutex mutex;
  static std::map<std::string, RE2> compiled;
  const std::lock_guard lock(mutex);
  return compiled.try_emplace(pattern, pattern, RE2::Latin1).first->second;
}

}  // namespace

std::vector<std::string_view> captures_of(const std::string& pattern, std::string_view text) {
  std::vector<std::string_view> found;
  if (pattern.empty()) return found;
  const RE2& expression = compiled_pattern(pattern);
  re2::StringPiece rest(text.data(), text.size());
  re2::StringPiece group;
  while (RE2::FindAndConsume(&rest, expression, &group) && !group.empty()) {
    found.emplace_back(group.data(), group.size());
  }
  return found;
}

}  // namespace judge
