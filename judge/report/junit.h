#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "problem/results.h"
#include "problem/ungraded.h"

namespace judge {

// Builds JUnit XML, one suite at a time.
class JunitReport {
 public:
  // Adds a suite for the submission, with a test for each case.
  JunitReport& add(const Grade& grade);

  // Adds a suite for the problem, with a test for its files and one for each known solution.
  JunitReport& add(const Verification& verification);

  // Adds a suite with one test, which reports that the file could not be graded.
  JunitReport& add(const Ungraded& file);

  std::string xml() const;

  // These stream a report that is too large to hold. take_suites() returns the suites added since
  // its last call. opening(), which has the totals, goes before all of them and `closing` after.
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

// `results` is a list of Grades or of Verifications.
template <typename Results>
std::string junit_xml(const Results& results) {
  JunitReport report;
  for (const auto& result : results) report.add(result);
  return report.xml();
}

}  // namespace judge
