#pragma once

// Most large inputs have the same dull answer, such as NO. An edit "tips" an input if it changes
// the kind of its answer. The search remembers the edits that did, and tries the most successful
// ones on other large inputs.

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace judge {

// One change to the values of an input, which can be made again to another input of any size.
struct Edit {
  std::uint64_t seed = 0;
  std::optional<std::uint32_t> site;  // the comparison whose operands it tries to make equal

  bool operator==(const Edit&) const = default;
};

// For each comparison that was never a tie in a run: its site, and how near it came.
using Gaps = std::vector<std::pair<std::uint32_t, std::int64_t>>;

class TippingEdits {
 public:
  // An edit is remembered from its first success on.
  void note(const Edit& edit, bool has_tipped);

  // Returns up to `count` edits that apply to an input with these gaps, the most successful first.
  // Each has tipped at least `least_wins` inputs.
  std::vector<Edit> best(const Gaps& gaps, std::size_t count, int least_wins) const;

 private:
  struct Score {
    Edit edit;
    int wins = 0;
    int tries = 0;
  };

  std::vector<Score> scores_;
};

}  // namespace judge
