#include "report/junit.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "report/markup.h"
#include "report/summary.h"
#include "report/terminal.h"

namespace judge {
namespace {

std::string junit_seconds(Duration time) {
  return fmt::format("{:.3f}", in_milliseconds(time) / 1000);
}

// Returns the name of the element that says what went wrong, or "" for a test that passed.
std::string_view junit_element(Verdict verdict) {
  if (verdict == Verdict::accepted) return "";
  if (verdict == Verdict::skipped) return "skipped";
  return verdict == Verdict::judge_error ? "error" : "failure";
}

// Jenkins reads what follows the last dot as a class, and the rest as its package.
std::string junit_class(std::vector<std::string> parts) {
  for (std::string& part : parts) std::ranges::replace(part, '.', '_');
  return join(parts, ".");
}

std::string headline(std::string_view lead, std::string_view cause) {
  if (cause.empty()) return std::string(lead);
  return fmt::format("{}: {}", lead, cause.substr(0, cause.find('\n')));
}

}  // namespace

struct JunitReport::Test {
  std::string name;
  Duration time{};
  std::string_view element;
  std::string_view type;
  std::string message;
  std::string details;

  std::string xml(std::string_view class_name) const {
    const std::string start =
        fmt::format(R"(    <testcase classname="{}" name="{}" time="{}")",
                    escape_markup(class_name), escape_markup(name), junit_seconds(time));
    if (element.empty()) return start + "/>\n";
    // Some servers refuse a type on <skipped>.
    const std::string typed = element == "skipped" ? "" : fmt::format(R"( type="{}")", type);
    // GitLab shows the body alone, so the reason must be there too.
    const std::string body = details.empty() ? message : message + "\n" + details;
    return fmt::format("{0}>\n      <{1}{2} message=\"{3}\">{4}</{1}>\n    </testcase>\n", start,
                       element, typed, escape_markup(message), escape_markup(body));
  }
};

void JunitReport::Totals::count(const Test& test) {
  ++tests;
  failures += test.element == "failure" ? 1 : 0;
  errors += test.element == "error" ? 1 : 0;
  time += test.time;
}

std::string JunitReport::Totals::attributes() const {
  return fmt::format(R"(tests="{}" failures="{}" errors="{}" time="{}")", tests, failures, errors,
                     junit_seconds(time));
}

void JunitReport::add_suite(const std::vector<std::string>& name_parts,
                            const std::vector<Test>& tests, const std::vector<Field>& properties,
                            const std::vector<Diagnostic>& warnings) {
  Totals suite;
  std::size_t skipped = 0;
  for (const Test& test : tests) {
    suite.count(test);
    totals_.count(test);
    skipped += test.element == "skipped" ? 1 : 0;
  }
  suites_ += fmt::format("  <testsuite name=\"{}\" {} skipped=\"{}\">\n    <properties>\n",
                         escape_markup(join(name_parts, "/")), suite.attributes(), skipped);
  for (const Field& property : properties) {
    suites_ += fmt::format("      <property name=\"{}\" value=\"{}\"/>\n", property.label,
                           escape_markup(property.text));
  }
  suites_ += "    </properties>\n";
  for (const Test& test : tests) suites_ += test.xml(junit_class(name_parts));
  if (!warnings.empty()) {
    suites_ +=
        fmt::format("    <system-err>{}</system-err>\n", escape_markup(describe_each(warnings)));
  }
  suites_ += "  </testsuite>\n";
}

JunitReport& JunitReport::add(const Grade& grade) {
  std::vector<Test> tests;
  if (is_failure(grade.verdict) && grade.first_failure() == nullptr) {
    const std::string cause = failure_outside_cases(grade);
    tests.push_back({"build", grade.compile.time, junit_element(grade.verdict),
                     verdict_code(grade.verdict), headline(verdict_name(grade.verdict), cause),
                     cause});
  }
  for (const CaseResult& result : grade.cases) {
    tests.push_back({result.id, result.cpu_time, junit_element(result.verdict),
                     verdict_code(result.verdict),
                     headline(verdict_name(result.verdict), result.message),
                     fields_text(fields_of(result), {})});
  }
  add_suite({grade.problem, grade.submission}, tests,
            {{"verdict", std::string(verdict_code(grade.verdict))},
             {"score", is_score_known(grade) ? format_score(grade.score) : ""},
             {"max_score", format_score(grade.max_score)},
             {"language", grade.language}},
            grade.warnings);
  return *this;
}

JunitReport& JunitReport::add(const Verification& verification) {
  std::vector<Test> tests{{.name = "problem files"}};
  for (const SolutionCheck& check : verification.solutions) {
    Test& test = tests.emplace_back(Test{.name = check.path});
    for (const CaseResult& result : check.grade.cases) test.time += result.cpu_time;
    const Verdict verdict = check.grade.verdict;
    if (check.ok && verdict != Verdict::skipped) continue;
    test.element = verdict == Verdict::judge_error ? "error" : "failure";
    if (check.ok) test.element = "skipped";
    test.type = verdict_code(verdict);
    test.message = shortfall_of(check);
    test.details = evidence_text(check.grade);
  }
  const std::vector<Diagnostic> errors = other_errors(verification);
  // Under --strict, warnings alone fail a problem.
  const bool fails_on_warnings =
      !verification.ok && std::ranges::all_of(verification.solutions, &SolutionCheck::ok);
  if (!errors.empty() || fails_on_warnings) {
    const std::string faults = describe_each(errors.empty() ? verification.warnings : errors);
    tests.front() = {tests.front().name,         {},    "failure", "invalid",
                     headline("FAILED", faults), faults};
  }
  add_suite({verification.name}, tests,
            {{"folder", verification.folder}, {"cases", std::to_string(verification.case_count)}},
            verification.warnings);
  return *this;
}

JunitReport& JunitReport::add(const Ungraded& file) {
  add_suite(
      {file.path},
      {{"grading", {}, "error", "ungraded", headline("NOT GRADED", file.reason), file.reason}},
      {{"verdict", "none"}}, {});
  return *this;
}

std::string JunitReport::take_suites() { return std::exchange(suites_, {}); }

std::string JunitReport::opening() const {
  return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\" {}>\n",
                     totals_.attributes());
}

std::string JunitReport::xml() const { return opening() + suites_ + std::string(closing); }

}  // namespace judge
