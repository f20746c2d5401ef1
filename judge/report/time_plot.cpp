#include "report/time_plot.h"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>
#include "report/html.h"

namespace judge {
namespace {

// The scale is logarithmic, since most times are far below the limit.
class TimeScale {
 public:
  static constexpr Duration least{100};

  explicit TimeScale(Duration longest) : most_(2 * std::max(longest, 10 * least)) {}

  // Returns the time's position on the scale, from 0 to 1.
  double share(Duration time) const { return decades(time) / decades(most_); }

 private:
  static double decades(Duration time) {
    return std::log10(in_milliseconds(std::max(time, least)) / in_milliseconds(least));
  }

  Duration most_;
};

constexpr double plot_height = 130;

double to_hundredths(double length) { return std::round(100 * length) / 100; }

Json plot_level(Duration time, const TimeScale& scale) {
  return {{"y", to_hundredths(plot_height * (1 - scale.share(time)))},
          {"time", format_duration(time)}};
}

Json plot_bars(std::span<const CaseResult> cases, const TimeScale& scale) {
  constexpr std::size_t most_bars = 200;
  constexpr std::size_t least_slots = 20;
  const auto runs = runs_of(cases, most_bars);
  const double slot = 100.0 / static_cast<double>(std::max(runs.size(), least_slots));
  Json bars;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const CaseResult& slowest = *std::ranges::max_element(runs[i], {}, &CaseResult::cpu_time);
    if (slowest.verdict == Verdict::skipped) continue;
    const double height = std::max(1.0, plot_height * scale.share(slowest.cpu_time));
    bars.push_back({{"code", verdict_code(slowest.verdict)},
                    {"x", to_hundredths(slot * static_cast<double>(i))},
                    {"width", to_hundredths(slot * 0.8)},
                    {"y", to_hundredths(plot_height - height)},
                    {"height", to_hundredths(height)},
                    {"label", cell_of(slowest).label}});
  }
  return bars;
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
  Json levels;
  // A grid line too near the limit would print over it.
  for (Duration time = 10 * TimeScale::least; 3 * time < limit; time *= 10) {
    levels.push_back(plot_level(time, scale));
  }
  return render("time_plot", {{"height", plot_height},
                              {"slowest", format_duration(grade.slowest())},
                              {"levels", levels},
                              {"bars", plot_bars(grade.cases, scale)},
                              {"limit", plot_level(limit, scale)}});
}

std::string time_bars_html(const std::vector<TimeBar>& bars, Duration limit) {
  Duration longest = limit;
  for (const TimeBar& bar : bars) longest = std::max(longest, bar.time);
  const TimeScale scale(longest);
  const auto view = [&](const TimeBar& bar) -> Json {
    return {{"label", bar.label},
            {"time", format_duration(bar.time)},
            {"code", verdict_code(bar.verdict)},
            {"width", to_hundredths(100 * scale.share(bar.time))}};
  };
  return render("time_bars", {{"limit", format_duration(limit)},
                              {"limit_at", to_hundredths(100 * scale.share(limit))},
                              {"bars", json_list(bars, view)}});
}

}  // namespace judge
