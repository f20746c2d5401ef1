#include "search/explore/tipping.h"

#include <algorithm>

namespace judge {

void TippingEdits::note(const Edit& edit, bool has_tipped) {
  auto score = std::ranges::find(scores_, edit, &Score::edit);
  if (score == scores_.end()) {
    if (!has_tipped) return;
    score = scores_.insert(score, {edit});
  }
  ++score->tries;
  if (has_tipped) ++score->wins;
}

std::vector<Edit> TippingEdits::best(const Gaps& gaps, std::size_t count, int least_wins) const {
  std::vector<Score> fitting;
  std::ranges::copy_if(scores_, std::back_inserter(fitting), [&](const Score& score) {
    const std::optional<std::uint32_t>& site = score.edit.site;
    return score.wins >= least_wins &&
           (!site || std::ranges::count(gaps, *site, &Gaps::value_type::first) > 0);
  });
  // The added try keeps one lucky success from ranking above many.
  std::ranges::stable_sort(fitting, [](const Score& a, const Score& b) {
    return a.wins * (b.tries + 1) > b.wins * (a.tries + 1);
  });
  std::vector<Edit> edits;
  for (std::size_t i = 0; i < std::min(count, fitting.size()); ++i)
    edits.push_back(fitting[i].edit);
  return edits;
}

}  // namespace judge
