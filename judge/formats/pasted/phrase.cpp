#include "formats/pasted/phrase.h"

#include <re2/re2.h>

#include <map>

#include "base/text.h"

namespace judge {
namespace {

// The same few patterns meet every line of a page, and compiling one costs more than matching it.
const RE2& compiled(const std::string& pattern) {
  thread_local std::map<std::string, RE2> known;
  return known.try_emplace(pattern, pattern).first->second;
}

Groups match_from(std::string_view text, std::size_t& at, const RE2& pattern, RE2::Anchor anchor) {
  std::vector<re2::StringPiece> parts(pattern.NumberOfCapturingGroups() + 1);
  if (!pattern.Match({text.data(), text.size()}, at, text.size(), anchor, parts.data(),
                     static_cast<int>(parts.size()))) {
    return {};
  }
  at = parts[0].data() - text.data() + parts[0].size();
  Groups groups;
  groups.reserve(parts.size());
  for (const re2::StringPiece& part : parts) groups.emplace_back(part.begin(), part.end());
  return groups;
}

}  // namespace

Groups whole_match(std::string_view text, const std::string& pattern) {
  std::size_t at = 0;
  return match_from(text, at, compiled(pattern), RE2::ANCHOR_BOTH);
}

std::vector<Groups> all_matches(std::string_view text, const std::string& pattern) {
  const RE2& expression = compiled(pattern);
  std::vector<Groups> all;
  for (std::size_t at = 0;;) {
    Groups groups = match_from(text, at, expression, RE2::UNANCHORED);
    if (groups.empty() || groups[0].empty()) return all;
    all.push_back(std::move(groups));
  }
}

std::size_t position_of_match(std::string_view text, std::size_t from, const std::string& pattern) {
  if (from >= text.size()) return text.size();
  const Groups found = match_from(text, from, compiled(pattern), RE2::UNANCHORED);
  return found.empty() ? text.size() : from - found[0].size();
}

bool mentions(std::string_view text, const std::string& pattern) {
  return RE2::PartialMatch({text.data(), text.size()}, compiled(pattern));
}

std::string rewritten(std::string text, const std::string& pattern,
                      const std::string& replacement) {
  RE2::GlobalReplace(&text, compiled(pattern), replacement);
  return text;
}

std::vector<std::string> listed_in(const std::string& text) {
  return split_words(rewritten(text, ",? and |,", " "));
}

}  // namespace judge
