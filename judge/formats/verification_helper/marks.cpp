#include "formats/verification_helper/marks.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "languages/cpp/c_scan.h"
#include "problem/value.h"

namespace judge {
namespace {

// This matches either tool's name, and the ways in which people misspell it.
constexpr std::string_view any_tool_name = R"((?i:ver\w*[-_ ]?help|comp\w*[-_ ]?ver)\w*)";

std::string without_quotes(std::string value) {
  std::erase_if(value, [](char c) { return c == '"' || c == '\''; });
  return value;
}

void add_mark(TestMarks& marks, const std::string& key, TestMark mark) {
  const TestMark* earlier = marks.find(key);
  if (key == "PROBLEM" && earlier != nullptr && earlier->value != mark.value) {
    marks.replaced.push_back(*earlier);
  }
  marks.by_key[key] = std::move(mark);
}

struct Directive {
  std::vector<std::string_view> tokens;  // These are the tokens after the #.
  int line = 0;
};

std::vector<Directive> directives_in(std::string_view text) {
  std::vector<Directive> directives;
  int line = 1;
  bool is_in_directive = false;
  std::string_view previous = text.substr(0, 0);
  for (const std::string_view token : c_tokens(text)) {
    const auto breaks = static_cast<int>(std::count(previous.data(), token.data(), '\n'));
    line += breaks;
    if (previous.empty() || breaks > (previous == "\\" ? 1 : 0)) {
      is_in_directive = token == "#";
      if (is_in_directive) directives.push_back({.line = line});
    } else if (is_in_directive && token != "\\") {
      directives.back().tokens.push_back(token);
    }
    previous = token;
  }
  return directives;
}

// In another language an apostrophe or a /* means something else, so each line is read alone.
std::vector<Directive> directives_by_line(std::string_view text) {
  std::vector<Directive> directives;
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    if (!trim(line).starts_with("#define")) continue;
    directives.push_back({directives_in(line).front().tokens, number});
  }
  return directives;
}

void add_macro_marks(TestMarks& marks, const std::string& file,
                     const std::vector<Directive>& directives) {
  int depth = 0;
  for (const auto& [tokens, line] : directives) {
    if (!tokens.empty() && tokens[0].starts_with("if")) ++depth;
    if (!tokens.empty() && tokens[0] == "endif") --depth;
    if (tokens.size() < 2 || !is_among(tokens[0], "define undef") ||
        !is_among(tokens[1], "PROBLEM IGNORE ERROR STANDALONE")) {
      continue;
    }
    const bool takes_arguments =
        tokens.size() > 2 && tokens[2] == "(" && tokens[2].data() == &tokens[1].back() + 1;
    if (takes_arguments) continue;
    if (depth > 0 || tokens[0] == "undef") marks.depend_on_conditions = true;
    if (tokens[0] == "undef") continue;
    std::string value;
    for (std::size_t i = 2; i < tokens.size(); ++i) value += tokens[i];
    const std::string key(tokens[1]);
    // The name of another macro is no URL, and neither tool expands it.
    if (key == "PROBLEM" && !value.starts_with('"')) value.clear();
    add_mark(marks, key, {without_quotes(value), {file, line}, true});
  }
}

// Both tools are written in Python, which takes each of these characters for a blank.
std::string with_plain_blanks(std::string_view text) {
  static const RE2 blank(
      R"(\xC2[\x85\xA0]|\xE1\x9A\x80|\xE2\x80[\x80-\x8A\xA8\xA9\xAF]|\xE2\x81\x9F|\xE3\x80\x80)",
      RE2::Latin1);
  std::string plain(text);
  RE2::GlobalReplace(&plain, blank, " ");
  return plain;
}

bool resembles_problem(const std::string& word) {
  return suggest(to_lower(word), {"problem"}).starts_with("did you mean");
}

// Whether a line that is no mark was meant as one. Unlike prose, such a comment opens with the
// tool's name, and has a URL after its key, or a key in capitals.
bool is_miswritten_mark(re2::StringPiece line) {
  static const std::string tool = R"((?:^\W*|(?:#|//|/\*|--)\s*))" + std::string(any_tool_name);
  static const RE2 with_url(tool + R"(\W+(\w*?)\W*(https?://\S*))", RE2::Latin1);
  static const RE2 with_key(tool + R"(\s*:\s*([A-Z]+)[\s:=]+(\w))", RE2::Latin1);
  std::string key;
  std::string value;
  if (RE2::PartialMatch(line, with_url, &key, &value)) {
    return key.empty() ? contains(value, "/problem") : resembles_problem(key);
  }
  if (!RE2::PartialMatch(line, with_key, &key, &value)) return false;
  return resembles_problem(key) || (is_among(key, "ERROR TLE MLE") && is_digit(value.front()));
}

// Whether the tool's name stands in a string that opens before any comment and closes on this line,
// as in a script that writes test files. Python's triple quotes count as a comment.
bool is_in_a_string(re2::StringPiece line) {
  static const RE2 quoted(fmt::format(R"(^(?:[^"'#/]|{0}"|{1}')*(?:{0}{2}.*"|{1}{2}.*'))",
                                      R"("(?:[^"\\]|\\.)*)", R"('(?:[^'\\]|\\.)*)", any_tool_name),
                          RE2::Latin1);
  static const RE2 triple_quote(R"("{3}|'{3})", RE2::Latin1);
  return RE2::PartialMatch(line, quoted) && !RE2::PartialMatch(line, triple_quote);
}

TestMarks comment_marks(const std::string& file, std::string_view text) {
  static const RE2 pattern(
      R"((?:verify-helper|verification-helper|competitive-verifier):\s*(\w+)(?:\s+(\S*)|$))",
      RE2::Latin1);
  TestMarks marks;
  int number = 0;
  const std::string plain = with_plain_blanks(text);
  for (const std::string_view whole : split_lines(plain)) {
    ++number;
    const re2::StringPiece line(whole.data(), whole.size());
    if (is_in_a_string(line)) continue;
    std::string key;
    std::string value;
    const bool is_mark = RE2::PartialMatch(line, pattern, &key, &value);
    if (!is_among(key, "PROBLEM ERROR TLE MLE") && is_miswritten_mark(line)) {
      throw InputError({file, number},
                       "this mark cannot be read; spell it exactly as in "
                       "`verification-helper: PROBLEM URL` or `competitive-verifier: TLE 2`");
    }
    if (is_mark) add_mark(marks, key, {without_quotes(value), {file, number}});
  }
  return marks;
}

[[noreturn]] void refuse_mark(const TestMark& mark, std::string_view what_it_takes) {
  throw InputError(mark.place, fmt::format("{}, got '{}'", what_it_takes, mark.value));
}

}  // namespace

const TestMark* TestMarks::find(const std::string& key) const {
  const auto found = by_key.find(key);
  return found == by_key.end() ? nullptr : &found->second;
}

TestMarks read_test_marks(const std::string& file, std::string_view text, bool is_c_like,
                          std::optional<std::string_view> defined) {
  TestMarks comments = comment_marks(file, text);
  if (comments.find("PROBLEM") != nullptr) return comments;
  TestMarks marks;
  add_macro_marks(marks, file, is_c_like ? directives_in(text) : directives_by_line(text));
  if (defined) {
    TestMarks holding;
    add_macro_marks(holding, file, directives_by_line(*defined));
    for (auto& [key, mark] : holding.by_key) {
      const TestMark* written = marks.find(key);
      mark.place =
          written != nullptr && written->value == mark.value ? written->place : Place{file};
    }
    marks = std::move(holding);
  }
  for (auto& [key, mark] : comments.by_key) marks.by_key[key] = std::move(mark);
  return marks;
}

std::string problem_named_by(const TestMark& problem) {
  std::string url = problem.value.substr(0, problem.value.find_first_of("?#"));
  while (url.ends_with('/')) url.pop_back();
  std::string name = url.substr(url.rfind('/') + 1);
  if (!name.empty()) return name;
  throw InputError(problem.place, fmt::format("PROBLEM takes the URL of a problem{}",
                                              problem.is_macro ? ", in double quotes" : ""));
}

double tolerance_of(const TestMark& error) {
  const std::optional<Value> number = parse_scalar(Scalar::real, error.value);
  if (number && std::isfinite(number->as<double>()) && number->as<double>() >= 0) {
    return number->as<double>();
  }
  refuse_mark(error, "ERROR takes a tolerance such as 1e-6");
}

Duration time_limit_of(const TestMark& tle) {
  if (const auto time = parse_duration(tle.value + "s")) return *time;
  refuse_mark(tle, "TLE takes a number of seconds");
}

Bytes memory_limit_of(const TestMark& mle) {
  if (const auto size = parse_bytes(mle.value + "MiB")) return *size;
  refuse_mark(mle, "MLE takes a number of megabytes");
}

}  // namespace judge
