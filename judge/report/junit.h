#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "problem/results.h"
#include "problem/ungraded.h"

namespace judge {

// JUnit XML, gathered one suite at a time.
class JunitReport {
 public:
  // A suite for the submission, with a test for each case.
  JunitReport& add(const Grade& grade);

  // A suite for the problem, with a test for its files and one for each known solution.
  JunitReport& add(const Verification& verification);

  // A suite with one test, which could not be run.
  JunitReport& add(const Ungraded& file);

  std::string xml() const;

  // For a report too large to hold: the suites added since the last call, and what goes around
  // all of them.
  std::string take_suites();
  std::string opening() const;
  static constexpr std::string_view closing = "</testsuites>\n";

 private:
  struct Test;
  struct Totals {
    std::size_t tests = 0;
    std::size_t failures = 0;
    std::size_t errors = 0;
    Duration time{};

    void count(const Test& test);
    std::string attributes() const;
  };

  void add_suite(const std::vector<std::string>& name_parts, const std::vector<Test>& tests,
                 const std::vector<Field>& properties, const std::vector<Diagnostic>& warnings);

  Totals totals_;
  std::string suites_;
};

// Over a list of Grades or of Verifications.
template <typename Results>
std::string junit_xml(const Results& results) {
  JunitReport report;
  for (const auto& result : results) report.add(result);
  return report.xml();
}

}  // namespace judge
