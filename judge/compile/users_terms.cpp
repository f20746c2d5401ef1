#include "compile/users_terms.h"

#include "base/unicode.h"

namespace judge {
namespace {

// Interpreters name a file by its whole path in the box, or by a URL.
std::string without_folders_of(const std::string& name, std::string_view text) {
  std::string shorter;
  for (std::size_t at = 0; (at = text.find("/" + name)) != std::string_view::npos;) {
    const std::size_t path = text.find_last_of(" \t\n\"'(", at) + 1;
    shorter += text.substr(0, path);
    text.remove_prefix(at + 1);
  }
  return shorter.append(text);
}

}  // namespace

std::string with_users_names(std::string_view text, const Substitutions& names) {
  if (names.empty()) return printable(text);
  return printable(substitute(without_folders_of(names.front().first, text), names));
}

std::string hints_for(std::string_view failure, const Substitutions& hints) {
  std::string lines;
  for (const auto& [words, hint] : hints) {
    const std::string line = printable(hint) + "\n";
    if (contains(failure, words) && !contains(lines, line)) lines += line;
  }
  return lines;
}

}  // namespace judge
