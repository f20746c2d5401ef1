#include "formats/library_checker/info_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <sstream>
#include <toml.hpp>

#include "base/text.h"
#include "formats/file_limits.h"
#include "formats/verdict_folders.h"

namespace judge::library_checker {
namespace {

constexpr int most_cases_of_an_entry = 1000;
// toml11 recurses at each bracket, brace and dot, with no limit of its own.
constexpr int most_nesting_characters = 1500;

// toml11 renamed these members in its version 4.
template <typename Location>
Place place_at(const Location& at) {
  if constexpr (requires { at.first_line_number(); }) {
    return {at.file_name(), static_cast<int>(at.first_line_number()),
            static_cast<int>(at.first_column_number())};
  } else {
    return {at.file_name(), static_cast<int>(at.line()), static_cast<int>(at.column())};
  }
}

template <typename Error>
Place place_of_error(const Error& error) {
  if constexpr (requires { error.errors(); }) {
    return place_at(error.errors().at(0).locations().at(0).first);
  } else {
    return place_at(error.location());
  }
}

toml::value parsed_toml(const fs::path& file) {
  std::istringstream text(read_text_file(file, most_settings_file_size));
  const auto nests = [](char c) { return c == '[' || c == '{' || c == '.'; };
  if (std::ranges::count_if(text.str(), nests) > most_nesting_characters) {
    throw InputError({file.string()}, fmt::format("may hold at most {} brackets, braces and dots",
                                                  most_nesting_characters));
  }
  try {
    return toml::parse(text, file.string());
  } catch (const toml::syntax_error& error) {
    // The first line reads "[error] toml::function: cause", and the others quote the file.
    std::string_view cause = split_lines(error.what()).at(0);
    cause.remove_prefix(contains(cause, ": ") ? cause.find(": ") + 2 : cause.find(' ') + 1);
    Place place = place_of_error(error);
    place.file = file.string();
    throw InputError(place, fmt::format("this is not TOML: {}", cause));
  } catch (const toml::exception& error) {
    throw InputError({file.string()}, fmt::format("this is not TOML: {}", error.what()));
  }
}

[[noreturn]] void fail_expecting(const toml::value& value, std::string_view wanted) {
  throw InputError(place_at(value.location()), fmt::format("expected {}", wanted));
}

std::string string_in(const toml::value& value) {
  if (!value.is_string()) fail_expecting(value, "a string in quotes");
  return toml::get<std::string>(value);
}

fs::path file_name_in(const toml::value& value) {
  fs::path name = string_in(value);
  if (name.empty() || name.is_absolute() || std::ranges::count(name, "..") > 0) {
    fail_expecting(value, "the name of a file in the problem's folder");
  }
  return name;
}

// This is one table of the file. Its constructor checks the keys.
class InfoTable {
 public:
  InfoTable(const toml::value& value, Place place, std::string_view known_keys,
            std::vector<Diagnostic>& warnings)
      : value_(value), place_(std::move(place)) {
    if (!value.is_table()) fail_expecting(value, "a table");
    std::map<std::string, Place> unknown;
    for (const auto& [key, entry] : value.as_table()) {
      if (!is_among(key, known_keys)) unknown[key] = place_at(entry.location());
    }
    for (const auto& [key, at] : unknown) {
      warnings.push_back({at, fmt::format("the key '{}' is not used; {}", key,
                                          suggest(key, split_words(known_keys)))});
    }
  }

  const toml::value* find(const std::string& key) const {
    return value_.contains(key) ? &value_.at(key) : nullptr;
  }

  const toml::value& need(const std::string& key) const {
    if (!value_.contains(key))
      throw InputError(place_, fmt::format("'{}' is missing; add it", key));
    return value_.at(key);
  }

  bool flag(const std::string& key) const {
    const toml::value* found = find(key);
    if (found != nullptr && !found->is_boolean()) fail_expecting(*found, "true or false");
    return found != nullptr && found->as_boolean();
  }

  fs::path file_name(const std::string& key, const char* usual) const {
    const toml::value* found = find(key);
    return found != nullptr ? file_name_in(*found) : usual;
  }

  std::vector<InfoTable> tables(const std::string& key, std::string_view known_keys,
                                std::vector<Diagnostic>& warnings) const {
    std::vector<InfoTable> tables;
    const toml::value* found = find(key);
    if (found == nullptr) return tables;
    if (!found->is_array()) fail_expecting(*found, fmt::format("tables that begin [[{}]]", key));
    for (const toml::value& item : found->as_array()) {
      tables.emplace_back(item, place_at(item.location()), known_keys, warnings);
    }
    return tables;
  }

 private:
  const toml::value& value_;
  Place place_;
};

Duration time_limit_in(const toml::value& value) {
  double seconds = value.is_floating() ? value.as_floating() : 0;
  if (value.is_integer()) seconds = static_cast<double>(value.as_integer());
  const bool is_in_range = seconds >= 0.001 && seconds <= 3600;
  if (!is_in_range) fail_expecting(value, "a number of seconds from 0.001 to 3600");
  return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

TestEntry test_in(const InfoTable& table) {
  const toml::value& name = table.need("name");
  const toml::value& number = table.need("number");
  const fs::path file = file_name_in(name);
  if (file.extension() != ".cpp" && file.extension() != ".in") {
    fail_expecting(name, "a name that ends in .cpp or .in");
  }
  if (!number.is_integer() || number.as_integer() < 0 ||
      number.as_integer() > most_cases_of_an_entry) {
    fail_expecting(number, fmt::format("a number from 0 to {}", most_cases_of_an_entry));
  }
  return {file, static_cast<int>(number.as_integer()), place_at(name.location())};
}

// Library Checker knows no limit on memory or output, so passing one of ours counts as a crash.
std::string verdict_codes_for(const std::string& status) {
  return status == "RE" ? "RE MLE OLE" : status;
}

SolutionEntry solution_in(const InfoTable& table) {
  std::string required;
  if (const toml::value* expected = table.find("expect")) {
    required = string_in(*expected);
    if (!required.empty() && !is_among(required, "AC WA TLE RE")) {
      fail_expecting(*expected, "AC, WA, TLE or RE");
    }
  }
  std::string permitted = "AC";
  for (const std::string status : {"WA", "TLE", "RE"}) {
    if (table.flag("allow_" + to_lower(status)) || status == required) {
      permitted += " " + verdict_codes_for(status);
    }
  }
  return {file_name_in(table.need("name")),
          {.scope = Expectation::Scope::every_case,
           .required = verdicts_named(verdict_codes_for(required)),
           .permitted = verdicts_named(permitted)},
          table.flag("function")};
}

Parameter parameter_in(const toml::value& value) {
  if (value.is_integer()) return static_cast<long long>(value.as_integer());
  if (value.is_floating()) return value.as_floating();
  if (!value.is_string()) fail_expecting(value, "a number or a string");
  return string_in(value);
}

}  // namespace

Info read_info_file(const fs::path& file, std::vector<Diagnostic>& warnings) {
  const toml::value root = parsed_toml(file);
  const InfoTable top(root, {file.string()},
                      "title timelimit forum checker verifier tests solutions params", warnings);
  Info info{.time_limit = time_limit_in(top.need("timelimit")),
            .checker = top.file_name("checker", "checker.cpp"),
            .verifier = top.file_name("verifier", "verifier.cpp")};
  if (const toml::value* title = top.find("title")) info.title = string_in(*title);
  top.need("tests");
  for (const InfoTable& table : top.tables("tests", "name number", warnings)) {
    info.tests.push_back(test_in(table));
  }
  // Some problems still have the key `wrong`, which generate.py no longer reads.
  for (const InfoTable& table : top.tables(
           "solutions", "name expect allow_wa allow_tle allow_re function wrong", warnings)) {
    info.solutions.push_back(solution_in(table));
  }
  if (const toml::value* parameters = top.find("params")) {
    if (!parameters->is_table()) fail_expecting(*parameters, "a table that begins [params]");
    for (const auto& [name, value] : parameters->as_table()) {
      info.parameters[name] = parameter_in(value);
    }
  }
  return info;
}

}  // namespace judge::library_checker
