#pragma once

#include "e2e/harness.h"

namespace judge::e2e {

// For tests that submit solutions in many languages.
class SolutionTest : public JudgeTest {
 protected:
  // The whole path of a problem under testdata/languages.
  static std::string language_problem(const std::string& name) {
    return in_source("testdata/languages") / name;
  }

  // Writes the solution to `file` first.
  Outcome submit(const std::string& problem, const std::string& file, std::string_view text,
                 Words options = {}) const {
    write(file, text);
    options.insert(options.begin(),
                   {"submit", problem, file.starts_with('-') ? "./" + file : file, "--json"});
    return judge(options);
  }
};

// The verdict in a `submit --json`; empty if it gave none.
inline std::string verdict_in(const Outcome& outcome) {
  return outcome.json().value("verdict", "");
}

// The text as GoogleTest allows it in a test's name.
inline std::string as_test_name(std::string text) {
  for (char& c : text) c = is_identifier_char(c) ? c : '_';
  return text;
}

}  // namespace judge::e2e
