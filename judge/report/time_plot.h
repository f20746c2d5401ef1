#pragma once

#include <span>
#include <string>
#include <vector>

#include "problem/results.h"

namespace judge {

// Splits the cases into at most `most` buckets of neighbours, so that a picture stays small however
// many cases there are.
std::vector<std::span<const CaseResult>> runs_of(std::span<const CaseResult> cases,
                                                 std::size_t most);

// Renders a bar for each case's CPU time, under a line for the limit.
std::string time_plot_html(const Grade& grade);

struct TimeBar {
  std::string label;
  Duration time{};
  Verdict verdict = Verdict::accepted;
};

// Renders a labelled row for each bar, with a line across them at the limit.
std::string time_bars_html(const std::vector<TimeBar>& bars, Duration limit);

}  // namespace judge
