#include "problem/path_pattern.h"

#include <algorithm>
#include <vector>

namespace judge {
namespace {

// Item i says whether the pattern so far can match exactly the first i characters of the path.
using Reach = std::vector<bool>;

constexpr int most_brace_depth = 32;

std::string_view after_blanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

// Blanks around a choice are no part of it.
bool ends_choice(std::string_view& pattern) {
  const std::string_view rest = after_blanks(pattern);
  if (!rest.starts_with(',') && !rest.starts_with('}')) return false;
  pattern = rest;
  return true;
}

// Consumes `pattern` up to its end or, inside braces, up to the next comma or closing brace.
Reach reach_after(std::string_view& pattern, std::string_view path, Reach reach, int depth) {
  while (!pattern.empty() && (depth == 0 || !ends_choice(pattern))) {
    const char c = pattern[0];
    pattern.remove_prefix(1);
    Reach next(reach.size());
    if (c == '{' && depth < most_brace_depth) {
      for (bool has_more = true; has_more;) {
        pattern = after_blanks(pattern);
        const Reach choice = reach_after(pattern, path, reach, depth + 1);
        for (std::size_t i = 0; i < next.size(); ++i) next[i] = next[i] || choice[i];
        has_more = pattern.starts_with(',');
        pattern.remove_prefix(std::min<std::size_t>(1, pattern.size()));
      }
    } else {
      for (std::size_t i = 0; i < next.size(); ++i) {
        next[i] = c == '*' ? reach[i] || (i > 0 && next[i - 1] && path[i - 1] != '/')
                           : i > 0 && reach[i - 1] && path[i - 1] == c;
      }
    }
    reach = std::move(next);
  }
  return reach;
}

}  // namespace

bool matches_path(std::string_view pattern, std::string_view path) {
  if (pattern.ends_with('/')) pattern.remove_suffix(1);
  Reach start(path.size() + 1);
  start[0] = true;
  const Reach reach = reach_after(pattern, path, start, 0);
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (reach[i] && path[i] == '/') return true;
  }
  return reach.back();
}

}  // namespace judge
