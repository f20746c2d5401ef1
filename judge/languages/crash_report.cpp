#include "languages/crash_report.h"

#include <re2/re2.h>

#include <vector>

#include "base/text.h"

namespace judge {
namespace {

// Bytes are matched one by one, since stderr need not be UTF-8.
RE2::Options crash_pattern_options() {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  return options;
}

// Returns what the groups of the first match hold, joined.
std::string captured_by(const std::string& pattern, std::string_view text) {
  if (pattern.empty()) return "";
  const RE2 compiled(pattern, crash_pattern_options());
  const int count = compiled.NumberOfCapturingGroups() + 1;
  std::vector<re2::StringPiece> groups(count);
  if (!compiled.Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, groups.data(),
                      count))
    return "";
  std::string captured;
  for (int i = 1; i < count; ++i) captured.append(groups[i].begin(), groups[i].end());
  return captured;
}

}  // namespace

std::optional<CrashReport> read_crash_report(const Language& language, std::string_view errors) {
  std::string cause = captured_by(language.crash_cause, errors);
  if (cause.empty()) return std::nullopt;
  return CrashReport{std::move(cause), captured_by(language.crash_line, errors)};
}

std::optional<std::string> library_misuse(std::string_view errors) {
  const std::string said = join(
      split_words(captured_by(R"(\nIn function:\n(?: .*\n)+\nError: ((?:.+\n)+))", errors)), " ");
  if (said.empty()) return std::nullopt;
  const Substitutions plainer{
      {"irreflexive", "a comparator says that an item comes before itself; use < in place of <="},
      {"are not partitioned", "a binary search in a range that is not sorted"},
      {"do not form a heap", "a range is not a heap, or the order of its items has changed"},
      {"are not sorted", "an algorithm that needs a sorted range was given one that is not"},
      {"requires a valid iterator range",
       "a range ends before it begins, or its iterators are invalid or of different containers"}};
  for (const auto& [words, meaning] : plainer) {
    if (contains(said, words)) return meaning;
  }
  return substitute(said.ends_with('.') ? said.substr(0, said.size() - 1) : said,
                    {{"a singular", "an invalidated or unset"},
                     {"a dereferenceable (start-of-sequence)", "a begin()"},
                     {"a past-the-end", "an end()"}});
}

std::optional<std::string> crash_pattern_fault(const std::string& pattern) {
  if (pattern.empty()) return std::nullopt;
  const RE2 compiled(pattern, crash_pattern_options());
  if (!compiled.ok()) return "this is not an RE2 pattern: " + compiled.error();
  if (compiled.NumberOfCapturingGroups() == 0) return "put the part to show in parentheses";
  return std::nullopt;
}

}  // namespace judge
