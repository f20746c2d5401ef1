#include "formats/companion/companion.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/text.h"
#include "base/unicode.h"
#include "formats/import/source_text.h"

namespace judge {
namespace {

using Json = nlohmann::json;

class TaskReader {
 public:
  TaskReader(const std::string& label, const Json& task) : label_(label), task_(task) {}

  CompanionTask read() {
    const Json& tests = member(task_, "tests");
    if (!tests.is_array()) fail("it has no list of 'tests'");
    Problem& problem = draft_.problem;
    problem.title = line_of("name");
    problem.source = line_of("group");
    if (const std::string url = line_of("url"); !url.empty()) {
      statement_ = fmt::format("The statement is at <{}>.\n", url);
    }
    read_limits();
    const bool is_interactive = member(task_, "interactive") == true;
    // Meta Hacker Cup names its input by a pattern. There the contestant downloads that file and
    // uploads the output, so the solution itself is free to use stdin and stdout.
    if (text_of(member(task_, "input"), "type") != "regex")
      draft_.use_files(file_of("input"), file_of("output"), is_interactive);
    if (is_interactive) {
      add_dialogues(tests);
    } else {
      add_cases(tests);
    }
    if (!statement_.empty()) draft_.add_file("statement.md", Blob(statement_));
    const Json& batch = member(task_, "batch");
    const Json& size = member(batch, "size");
    const Batch read{text_of(batch, "id").value_or(""),
                     size.is_number_unsigned() && size > 0 ? size.get<std::size_t>() : 1};
    const std::string checker(trim(text_of(task_, "customCheckerPath").value_or("")));
    if (!checker.empty()) {
      draft_.omit(
          fmt::format("cph checks answers with {}; here that needs a checker.py, in the "
                      "icpc protocol",
                      printable_line(checker)));
    }
    return {std::move(draft_), read, is_interactive, text_of(task_, "srcPath").value_or(""),
            checker};
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError({label_}, "is not a problem as Competitive Companion sends it: " + cause);
  }

  // Returns JSON's null if the key is missing.
  static const Json& member(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
  }

  std::optional<std::string> text_of(const Json& object, const char* key) const {
    const Json& value = member(object, key);
    if (value.is_null()) return std::nullopt;
    if (!value.is_string()) fail(fmt::format("'{}' must be a string", key));
    return value.get<std::string>();
  }

  std::string line_of(const char* key) const {
    return printable_line(cut(join(split_words(text_of(task_, key).value_or("")), " "), 500));
  }

  std::optional<double> limit_of(const char* key, const std::string& otherwise) {
    const Json& value = member(task_, key);
    if (!value.is_null() && !value.is_number()) fail(fmt::format("'{}' must be a number", key));
    if (value.is_number() && value >= 1 && value <= 1e7) return value.get<double>();
    draft_.omit(fmt::format("There is no usable {}, so the limit is {}", key, otherwise));
    return std::nullopt;
  }

  void read_limits() {
    Limits& limits = draft_.problem.limits;
    if (const auto milliseconds = limit_of("timeLimit", format_duration(limits.time))) {
      limits.time = Duration(std::llround(*milliseconds * 1000));
    }
    if (const auto megabytes = limit_of("memoryLimit", format_bytes(limits.memory))) {
      limits.memory = kibibytes(static_cast<std::uint64_t>(*megabytes * 1024));
    }
  }

  std::string file_of(const char* key) const {
    const Json& stream = member(task_, key);
    if (text_of(stream, "type").value_or("std").starts_with("std")) return "";
    return text_of(stream, "fileName").value_or("a file");
  }

  std::string side_of(const Json& test, const char* key) const {
    std::optional<std::string> text = text_of(test, key);
    if (!text) fail(fmt::format("a test has no '{}'", key));
    return std::move(*text);
  }

  void add_cases(const Json& tests) {
    for (const Json& test : tests) {
      draft_.add_case("examples", {.input = {Blob(side_of(test, "input"))},
                                   .output = {Blob(side_of(test, "output"))},
                                   .sample = true});
    }
    if (tests.empty()) draft_.omit("The page has no examples; add cases with `judge add`");
  }

  // An interactive problem's examples go in the statement. As plain cases they would fail right
  // solutions.
  void add_dialogues(const Json& tests) {
    for (const Json& test : tests) {
      statement_ += dialogue_section(side_of(test, "input"), side_of(test, "output"));
    }
    draft_.omit(
        "The problem is interactive, so its examples are in statement.md; to judge it, write an "
        "interactor.cpp and add cases");
  }

  const std::string& label_;
  const Json& task_;
  Draft draft_{.format = "companion"};
  std::string statement_;
};

}  // namespace

bool looks_like_json(std::string_view text) {
  text = trim(text);
  if (text.starts_with('[')) text = trim(text.substr(1));
  if (!text.starts_with('{')) return false;
  const std::size_t end = text.find_first_of(":,}");
  return end == std::string_view::npos || (text[end] == ':' && !contains(text, "\nReturns:"));
}

std::vector<CompanionTask> read_companion(const std::string& label, const std::string& text) {
  std::vector<CompanionTask> tasks;
  std::istringstream stream(text);
  while (!(stream >> std::ws).eof()) {
    const auto start = static_cast<std::size_t>(stream.tellg());
    Json value;
    try {
      stream >> value;
    } catch (const Json::parse_error& error) {
      const std::string_view what = error.what();
      throw fault_at(
          label, text, start + error.byte - 1,
          "is not valid JSON" + cut(what.substr(std::min(what.find(": "), what.size())), 200));
    } catch (const Json::out_of_range&) {
      throw fault_at(label, text, start, "holds a number that is too large");
    }
    if (!value.is_array()) value = Json::array({std::move(value)});
    for (const Json& task : value) tasks.push_back(TaskReader(label, task).read());
  }
  if (tasks.empty()) throw InputError({label}, "holds no problem");
  return tasks;
}

}  // namespace judge
