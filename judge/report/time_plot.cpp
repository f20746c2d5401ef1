#include "report/time_plot.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "report/html.h"

namespace judge {
namespace {

// Logarithmic, since most times are far below the limit.
class TimeScale {
 public:
  static constexpr Duration least{100};

  explicit TimeScale(Duration longest) : most_(2 * std::max(longest, 10 * least)) {}

  // From 0 to 1.
  double share(Duration time) const { return decades(time) / decades(most_); }

 private:
  static double decades(Duration time) {
    return std::log10(in_milliseconds(std::max(time, least)) / in_milliseconds(least));
  }

  Duration most_;
};

constexpr double plot_height = 130;

std::string plot_level(Duration time, const TimeScale& scale, std::string_view kind) {
  return fmt::format(
      R"(<g class="{0}"><line x2="100%" y1="{1:.1f}" y2="{1:.1f}"/><text x="-6" y="{1:.1f}">{2}</text></g>)",
      kind, plot_height * (1 - scale.share(time)), format_duration(time));
}

std::string plot_bars(std::span<const CaseResult> cases, const TimeScale& scale) {
  constexpr std::size_t most_bars = 200;
  constexpr std::size_t least_slots = 20;
  const auto runs = runs_of(cases, most_bars);
  const double slot = 100.0 / static_cast<double>(std::max(runs.size(), least_slots));
  std::string svg;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const CaseResult& slowest = *std::ranges::max_element(runs[i], {}, &CaseResult::cpu_time);
    if (slowest.verdict == Verdict::skipped) continue;
    const double height = std::max(1.0, plot_height * scale.share(slowest.cpu_time));
    svg += fmt::format(
        R"(<rect class="{}" x="{:.2f}%" width="{:.2f}%" y="{:.1f}" height="{:.1f}"><title>{}</title></rect>)",
        verdict_code(slowest.verdict), slot * static_cast<double>(i), slot * 0.8,
        plot_height - height, height, escape_markup(cell_of(slowest).label));
  }
  return svg;
}

}  // namespace

std::vector<std::span<const CaseResult>> runs_of(std::span<const CaseResult> cases,
                                                 std::size_t most) {
  const std::size_t count = std::min(cases.size(), most);
  std::vector<std::span<const CaseResult>> runs;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t from = i * cases.size() / count;
    runs.push_back(cases.subspan(from, (i + 1) * cases.size() / count - from));
  }
  return runs;
}

std::string time_plot_html(const Grade& grade) {
  const Duration limit = grade.limits.time;
  const TimeScale scale(std::max(limit, grade.slowest()));
  std::string levels;
  // A level too near the limit would print over it.
  for (Duration time = 10 * TimeScale::least; 3 * time < limit; time *= 10) {
    levels += plot_level(time, scale, "level");
  }
  return fmt::format(
      R"(<figure class="plot"><svg height="{}" role="img" aria-label="The slowest case takes {} of the {} allowed">)"
      "{}{}{}</svg><figcaption>CPU time of the cases in order, on a log scale. The dashed line is "
      "the limit.</figcaption></figure>\n",
      plot_height, format_duration(grade.slowest()), format_duration(limit), levels,
      plot_bars(grade.cases, scale), plot_level(limit, scale, "limit"));
}

std::string time_bars_html(const std::vector<TimeBar>& bars, Duration limit) {
  Duration longest = limit;
  for (const TimeBar& bar : bars) longest = std::max(longest, bar.time);
  const TimeScale scale(longest);
  std::string html =
      fmt::format(R"(<figure class="meters" style="--limit:{:.1f}%">)", 100 * scale.share(limit));
  for (const TimeBar& bar : bars) {
    html += fmt::format(
        R"(<p>{} <b>{}</b></p><div class="meter"><i class="{}" style="width:{:.1f}%"></i></div>)",
        escape_markup(bar.label), format_duration(bar.time), verdict_code(bar.verdict),
        100 * scale.share(bar.time));
  }
  return html + fmt::format(
                    "<figcaption>Each solution's slowest case, on a log scale. The dashed line is "
                    "the limit of {}.</figcaption></figure>\n",
                    format_duration(limit));
}

}  // namespace judge
