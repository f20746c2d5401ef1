#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "report/ci_log.h"
#include "report/class_views.h"
#include "report/ink.h"
#include "report/summary.h"

namespace judge {
namespace {

std::size_t width_of_names(const ClassReport& all) {
  constexpr std::size_t widest = 60;
  std::size_t width = 0;
  for (const std::string& path : all.paths) {
    width = std::max(width, shown_width(all.short_name(path)));
  }
  return std::min(width, widest);
}

std::string class_row_text(const ClassReport& all, const Grade& grade, std::size_t name_width,
                           const TerminalStyle& style) {
  const std::size_t code_width = all.verdicts.contains(Verdict::skipped) ? 4 : 3;
  const auto fraction = [](const std::string& part, const std::string& whole) {
    return fmt::format("{:>{}}/{}", part, whole.size(), whole);
  };
  const CaseResult* failure = grade.first_failure();
  const std::string score = fraction(format_score(grade.score), format_score(grade.max_score));
  return columns_line(
      {"  " + padded(all.short_name(grade.submission), name_width),
       paint(padded(verdict_code(grade.verdict), code_width), ink_for(grade.verdict), style),
       fraction(std::to_string(grade.passed()), std::to_string(grade.cases.size())),
       grade.has_points ? "score " + score : "",
       failure != nullptr ? "on " + printable_line(failure->id) : "",
       paint(printable_line(all.note_on(grade.submission)), Ink::faint, style)});
}

std::string section_text(std::string_view title, const std::string& lines, Ink ink,
                         const TerminalStyle& style) {
  return lines.empty() ? "" : "\n" + paint(title, ink, style) + "\n" + lines;
}

std::string ungraded_lines(const ClassReport& all, bool submissions) {
  std::string text;
  for (const Ungraded& file : all.ungraded) {
    if (file.is_submission() != submissions) continue;
    text += "  " + printable_line(all.short_name(file.path) + ": " + file.reason) + "\n";
  }
  return text;
}

std::string most_failed_lines(const ClassReport& all) {
  const std::vector<CaseTally> hardest = all.most_failed();
  std::size_t width = 0;
  for (const CaseTally& tally : hardest) width = std::max(width, shown_width(tally.id));
  std::string text;
  for (const CaseTally& tally : hardest) {
    text += columns_line({"  " + padded(tally.id, width), tally.in_words()});
  }
  return text;
}

}  // namespace

void write_class_text(const ClassReport& all, const std::vector<std::string>& notes,
                      const TerminalStyle& style, const Sink& sink) {
  const auto say = [&](const std::string& text) { sink(inert_in_logs(text)); };
  say(columns_line({paint(printable_line(all.problem), Ink::bold, style),
                    printable_line(all.folder),
                    paint(fmt::format("({}, {})", format_duration(all.limits.time),
                                      format_bytes(all.limits.memory)),
                          Ink::faint, style)}));
  if (all.graded > 0) say("\n");
  const std::size_t width = width_of_names(all);
  all.for_each([&](const Grade& grade) { say(class_row_text(all, grade, width, style)); });

  std::string gaps;
  for (const std::string& gap : all.gaps) gaps += "  " + printable_line(gap) + "\n";
  say(section_text("most failed", most_failed_lines(all), Ink::bold, style) +
      section_text("not submissions", ungraded_lines(all, false), Ink::faint, style) +
      section_text("not graded", ungraded_lines(all, true), Ink::red, style) +
      section_text("INCOMPLETE", gaps, Ink::red, style));

  std::vector<std::string> parts{
      paint(all.outcome(), all.is_whole() ? Ink::green : Ink::red, style)};
  for (const auto& [verdict, count] : all.verdicts) {
    parts.push_back(fmt::format("{} {}", verdict_code(verdict), count));
  }
  parts.insert(parts.end(), notes.begin(), notes.end());
  say("\n" + columns_line(parts));
}

}  // namespace judge
