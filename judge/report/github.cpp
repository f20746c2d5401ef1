#include "report/github.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <cstdio>

#include "base/text.h"
#include "base/unicode.h"
#include "report/ci_log.h"
#include "report/markup.h"
#include "report/summary.h"
#include "report/terminal.h"

namespace judge {
namespace {

// GitHub cuts an annotation's message at 4,096 characters, and drops a summary of over 1 MiB.
constexpr std::size_t most_annotation_bytes = 4000;
constexpr std::size_t most_details_bytes = 8000;
constexpr std::size_t most_summary_bytes = 500'000;

std::string command_data(std::string_view text) {
  return substitute(cut(inert_in_logs(printable(text)), most_annotation_bytes),
                    {{"%", "%25"}, {"\n", "%0A"}});
}

std::string command_property(std::string_view text) {
  return substitute(command_data(text), {{":", "%3A"}, {",", "%2C"}});
}

std::string path_in_checkout(const std::string& file, const fs::path& workspace) {
  std::error_code kept_as_it_is;
  const fs::path relative = fs::relative(fs::absolute(file), workspace, kept_as_it_is);
  return relative.empty() || *relative.begin() == ".." ? file : relative.string();
}

std::string annotation(std::string_view level, const Place& place, std::string_view title,
                       std::string_view message, const fs::path& workspace) {
  std::string where;
  if (!place.file.empty()) {
    where = "file=" + command_property(path_in_checkout(place.file, workspace)) + ",";
    if (place.line > 0) where += fmt::format("line={},", place.line);
    if (place.line > 0 && place.column > 0) where += fmt::format("col={},", place.column);
  }
  return fmt::format("::{} {}title={}::{}\n", level, where, command_property(title),
                     command_data(trim_end(message)));
}

std::string annotations_of(std::string_view level, const std::vector<Diagnostic>& diagnostics,
                           std::string_view title, const fs::path& workspace) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    text += annotation(level, diagnostic.place, title, diagnostic.message, workspace);
  }
  return text;
}

// Returns an annotation's title and first line, still escaped.
std::string gist_of(std::string_view line) {
  line.remove_prefix(line.find("title=") + 6);
  return substitute(line.substr(0, line.find("%0A")), {{"::", ": "}, {"%3A", ":"}, {"%2C", ","}});
}

// Writes Markdown's special characters as HTML entities, which are never read as markup.
std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable_line(text)) {
    const bool is_markup = contains("\\`*_~[]<>&|$#@:!", {&c, 1});
    escaped += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return escaped;
}

std::string markdown_block(std::string_view text) {
  if (trim(text).empty()) return "";
  return "\n<pre>" + escape_markup(cut(trim_end(text), most_details_bytes)) + "</pre>\n";
}

std::string groups_table(const Grade& grade) {
  std::string table = "\n| group | verdict | passed | score |\n|---|---|--:|--:|\n";
  for (std::size_t i = 0; i < grade.groups.size(); ++i) {
    const GroupResult& group = grade.groups[i];
    const auto cases = cases_of(grade, i);
    if (cases.empty()) continue;
    table += fmt::format("| {} | {} | {}/{} | {} |\n", markdown_text(group.name),
                         verdict_code(group.verdict), count_with(cases, Verdict::accepted),
                         cases.size(), shown_score(grade, group));
  }
  return table;
}

void add_faults(GithubReport& report, const Verification& problem, const fs::path& workspace) {
  const std::vector<Diagnostic> errors = other_errors(problem);
  report.annotations += annotations_of("error", errors, problem.name, workspace);
  std::string details =
      markdown_block(describe_each(errors)) + markdown_block(describe_each(problem.warnings));
  for (const SolutionCheck& check : problem.solutions) {
    if (check.ok) continue;
    // A library's test is known by its own path, and the cases are not its author's to mend.
    const bool is_library_test =
        check.path == check.grade.submission && !is_within(check.grade.submission, problem.folder);
    const Place place = is_library_test ? Place{check.grade.submission}
                                        : place_to_blame(check.grade, check.grade.first_failure(),
                                                         fs::path(problem.folder) / check.path);
    std::string text = shortfall_of(check);
    if (check.grade.first_failure() != nullptr) text += "\n" + evidence_text(check.grade);
    report.annotations +=
        annotation("error", place, problem.name + ": " + check.path, text, workspace);
    details += markdown_block(check.path + ": " + text);
  }
  report.annotations += annotations_of("warning", problem.warnings, problem.name, workspace);
  if (!details.empty() && report.summary.size() < most_summary_bytes) {
    report.summary += fmt::format("\n#### {}\n{}", markdown_text(problem.name), details);
  }
}

}  // namespace

GithubReport github_report(const Grade& grade, const fs::path& workspace) {
  GithubReport report;
  for (std::size_t group = 0; group < grade.groups.size(); ++group) {
    const CaseResult* failure = deciding_case(cases_of(grade, group));
    if (failure == nullptr) continue;
    const std::string title =
        fmt::format("{}: {} on {}", grade.submission, verdict_code(failure->verdict), failure->id);
    report.annotations += annotation(
        "error", place_to_blame(grade, failure, grade.submission), title,
        fmt::format("{}\n{}", verdict_name(failure->verdict), fields_text(fields_of(*failure), {})),
        workspace);
  }
  if (is_failure(grade.verdict) && grade.first_failure() == nullptr) {
    report.annotations += annotation("error", {grade.submission}, verdict_name(grade.verdict),
                                     failure_outside_cases(grade), workspace);
  }
  report.annotations += annotations_of("warning", grade.warnings, grade.problem, workspace);
  const std::string score =
      grade.has_points ? shown_score(grade) : score_fraction(grade.score, grade.max_score);
  report.summary =
      fmt::format("### {}: {}\n\n**{}**, {}/{} passed{}\n{}{}", markdown_text(grade.problem),
                  markdown_text(grade.submission), markdown_text(outcome_of(grade)), grade.passed(),
                  grade.cases.size(), score.empty() ? "" : ", score " + score, groups_table(grade),
                  markdown_block(evidence_text(grade)));
  return report;
}

GithubReport github_report(const std::vector<Verification>& all, const fs::path& workspace) {
  GithubReport report{
      .summary =
          "### judge verify\n\n| problem | result | cases | solutions | warnings |\n"
          "|---|---|--:|--:|--:|\n"};
  for (const Verification& problem : all) {
    report.summary +=
        fmt::format("| {} | {} | {} | {} | {} |\n", markdown_text(problem.name),
                    problem.is_unjudged() ? "**not judged**"
                    : problem.ok          ? "ok"
                                          : "**failed**",
                    problem.case_count, problem.solutions.size(), problem.warnings.size());
  }
  for (const Verification& problem : all) add_faults(report, problem, workspace);
  return report;
}

GithubReport github_report(const ClassReport& all, const fs::path& workspace) {
  GithubReport report{.summary = fmt::format("### {}: {}\n", markdown_text(all.problem),
                                             markdown_text(all.outcome()))};
  for (const std::string& gap : all.gaps) {
    report.annotations += annotation("error", {}, all.problem, gap, workspace);
    report.summary += markdown_block(gap);
  }
  for (const CaseTally& tally : all.most_failed()) {
    report.annotations += annotation("error", tally.place, all.problem + ": " + tally.id,
                                     tally.in_words() + " this case", workspace);
  }
  const auto add_row = [&](std::string_view path, std::string_view result, std::string_view score) {
    if (report.summary.size() > most_summary_bytes) return;
    report.summary += fmt::format("| {} | {} | {} |\n", markdown_text(all.short_name(path)),
                                  markdown_text(result), score);
    if (report.summary.size() > most_summary_bytes) report.summary += "| and more | | |\n";
  };
  report.summary += "\n| submission | result | score |\n|---|---|--:|\n";
  for (const Ungraded& file : all.ungraded) {
    if (!file.is_submission()) continue;
    report.annotations += annotation("error", {file.path}, "not graded", file.reason, workspace);
    add_row(file.path, "not graded: " + file.reason, "");
  }
  all.for_each([&](const Grade& grade) {
    add_row(grade.submission, outcome_of(grade), score_fraction(grade.score, grade.max_score));
  });
  return report;
}

GithubReport github_report(const std::vector<Diagnostic>& errors, const fs::path& workspace) {
  return {annotations_of("error", errors, "judge", workspace),
          "### judge could not go on\n" + markdown_block(describe_each(errors))};
}

fs::path github_workspace() {
  if (environment_value("GITHUB_ACTIONS") != "true") return {};
  const std::string workspace = environment_value("GITHUB_WORKSPACE");
  return workspace.empty() ? "." : workspace;
}

std::string annotations_within_limit(std::string_view annotations) {
  constexpr std::size_t most_shown = 10;
  std::string text;
  for (const std::string level : {"error", "warning"}) {
    std::vector<std::string_view> lines = split_lines(annotations);
    std::erase_if(lines, [&](std::string_view line) { return !line.starts_with("::" + level); });
    const std::size_t alone = lines.size() > most_shown ? most_shown - 1 : lines.size();
    for (std::size_t i = 0; i < alone; ++i) text.append(lines[i]) += '\n';
    if (alone == lines.size()) continue;
    std::string rest;
    for (std::size_t i = alone; i < lines.size(); ++i) {
      const std::string gist = "%0A" + gist_of(lines[i]);
      if (rest.size() + gist.size() <= most_annotation_bytes) rest += gist;
    }
    const std::string count = count_of(lines.size() - alone, "more " + level);
    text += fmt::format("::{0} title={1}::{1}; the log has them all{2}\n", level, count, rest);
  }
  return text;
}

void publish(const GithubReport& report) {
  std::fputs(annotations_within_limit(report.annotations).c_str(), stderr);
  const std::string path = environment_value("GITHUB_STEP_SUMMARY");
  if (path.empty()) return;
  try {
    const Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!file) throw_errno("write " + path);
    write_all(file.get(), report.summary + "\n", path);
  } catch (const JudgeError& error) {
    // This is only a warning, since a container may not see the runner's file. The verdict stands.
    std::fputs(("warning: no job summary: " + printable_line(error.what()) + "\n").c_str(), stderr);
  }
}

}  // namespace judge
