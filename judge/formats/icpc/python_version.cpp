#include "formats/icpc/python_version.h"

#include <algorithm>
#include <string>

#include "base/text.h"

namespace judge::icpc {
namespace {

// Drops the comments, and leaves one quote for each string.
std::string bare_python(std::string_view source) {
  std::string code;
  for (std::size_t at = 0; at < source.size();) {
    const char c = source[at];
    if (c == '#') {
      at = source.find('\n', at);
    } else if (c == '"' || c == '\'') {
      const std::string quote(source.substr(at, 3) == std::string(3, c) ? 3 : 1, c);
      at += quote.size();
      while (at < source.size() && !source.substr(at).starts_with(quote)) {
        at += source[at] == '\\' ? 2 : 1;
      }
      at += quote.size();
      code += '"';
    } else {
      code += source[at++];
    }
  }
  return code;
}

// Returns the text after each use of `name` as a whole word, without its leading spaces.
std::vector<std::string_view> after_each(std::string_view code, std::string_view name) {
  std::vector<std::string_view> rests;
  for (std::size_t at = code.find(name); at != std::string::npos; at = code.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if (at > 0 && (is_identifier_char(code[at - 1]) || code[at - 1] == '.')) continue;
    if (end < code.size() && is_identifier_char(code[end])) continue;
    rests.push_back(code.substr(std::min(code.find_first_not_of(' ', end), code.size())));
  }
  return rests;
}

bool begins_printed_value(std::string_view rest) {
  for (const std::string_view word : {"if ", "else ", "for ", "and ", "or ", "is ", "in ", "as "}) {
    if (rest.starts_with(word)) return false;
  }
  return !rest.empty() && (is_identifier_char(rest[0]) || rest[0] == '"' || rest[0] == '-');
}

bool uses_without_defining(std::string_view code, const std::string& name) {
  const std::vector<std::string_view> uses = after_each(code, name);
  const auto is_assigned = [](std::string_view rest) {
    const std::size_t sign = rest.starts_with(',') ? rest.find_first_of("=()\n") : 0;
    return sign < rest.size() && rest[sign] == '=';
  };
  const auto binds = [&](const char* word) { return contains(code, word + name); };
  return !uses.empty() && std::ranges::none_of(uses, is_assigned) && !binds("def ") &&
         !binds(" as ") && !binds("import ");
}

// A source that tests its version may name what Python 3 lacks, and never reach that code there.
bool may_suit_both_versions(std::string_view code) {
  return !after_each(code, "NameError").empty() || contains(code, "sys.version") ||
         contains(code, "version_info") || contains(code, "raw_input\nexcept") ||
         contains(code, "xrange\nexcept");
}

}  // namespace

bool is_python_2(std::string_view source) {
  const std::string_view first_line = source.substr(0, source.find('\n'));
  if (first_line.starts_with("#!")) {
    if (contains(first_line, "python2") || contains(first_line, "pypy2")) return true;
    if (contains(first_line, "python3") || contains(first_line, "pypy3")) return false;
  }
  const std::string code = bare_python(source);
  if (std::ranges::any_of(after_each(code, "print"), begins_printed_value)) return true;
  return !may_suit_both_versions(code) &&
         (uses_without_defining(code, "raw_input") || uses_without_defining(code, "xrange"));
}

}  // namespace judge::icpc
