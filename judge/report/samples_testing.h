#pragma once

// Builds the results that the tests of every kind of report use.

#include <string>

#include "problem/results.h"

namespace judge::samples {

inline const std::string hostile =
    "</script></pre><img src=x onerror='document.title=\"hacked\"'>]]>&amp;\x1b[2J\xff\r"
    "::error::a\n \t::stop-commands::b\n\xC2\xA0::warning::c ##[error]d ##vso[task]e | `f` %0A";

inline Value grid(const std::string& top, const std::string& bottom) {
  return {Values{{top}, {bottom}}};
}

inline Grade accepted(std::size_t cases = 3) {
  Grade grade{
      .problem = "grid-game",
      .submission = "mine.cpp",
      .language = "cpp",
      .language_name = "C++",
      .isolation = "namespaces",
      .compile = {Duration(600'000)},
      .verdict = Verdict::accepted,
      .score = 100,
      .groups = {{"examples", "grid-game/tests/examples.yaml", Verdict::accepted, 100, 100}}};
  for (std::size_t i = 1; i <= cases; ++i) {
    grade.cases.push_back({.id = "examples/" + std::to_string(i),
                           .verdict = Verdict::accepted,
                           .cpu_time = Duration(2000),
                           .wall_time = Duration(2500),
                           .memory = kibibytes(1204),
                           .line = static_cast<int>(10 * i)});
  }
  return grade;
}

inline Grade wrong(std::size_t cases = 3) {
  Grade grade = accepted(cases);
  grade.verdict = grade.groups[0].verdict = grade.cases[1].verdict = Verdict::wrong_answer;
  grade.score = grade.groups[0].score = 0;
  grade.cases[1].message = "expected 11, got 10";
  grade.cases[1].evidence = std::make_shared<Evidence>(Evidence{
      {display_value("grid", grid("..", ".X"))}, Field{"expected", "11"}, Field{"got", "10"}});
  return grade;
}

inline Grade not_compiled() {
  Grade grade = accepted();
  grade.verdict = Verdict::compile_error;
  grade.groups[0].verdict = Verdict::skipped;
  for (CaseResult& result : grade.cases) result = {.id = result.id};
  grade.compile.output = "mine.cpp:1:1: error: oops\n";
  return grade;
}

// Returns a grade with hostile text in every field that can hold text.
inline Grade hostile_grade(std::size_t cases = 3) {
  Grade grade = wrong(cases);
  grade.problem = grade.submission = grade.message = grade.compile.output = hostile;
  grade.groups[0].name = grade.groups[0].file = grade.groups[0].message = hostile;
  grade.cases[1].id = grade.cases[1].message = hostile;
  grade.cases[1].evidence = std::make_shared<Evidence>(Evidence{{{"grid", "x", {{hostile}}}},
                                                                Field{"expected", "1"},
                                                                Field{"got", hostile},
                                                                {{"printed", "\n::error::g"}}});
  grade.warnings = {{{hostile, 1}, hostile, hostile}};
  return grade;
}

// The reference gets the grade `reference`, and a slow solution gets the TLE that it should.
inline Verification verification(const Grade& reference) {
  Grade slow = accepted(reference.cases.size());
  slow.verdict = slow.cases.back().verdict = Verdict::time_limit;
  slow.cases.back().cpu_time = Duration(2'100'000);
  const bool ok = reference.verdict == Verdict::accepted;
  return {.name = reference.problem,
          .folder = "grid-game",
          .ok = ok,
          .case_count = reference.cases.size(),
          .warnings = reference.warnings,
          .solutions = {{"reference.cpp", "AC", ok, reference.message, reference},
                        {"slow.cpp", "TLE", true, "", slow}}};
}

}  // namespace judge::samples
