#include "search/shrink/shrink.h"

#include <algorithm>
#include <unordered_set>

#include "base/interrupt.h"
#include "problem/input/form.h"
#include "search/shrink/simplify.h"

namespace judge {
namespace {

// Candidates are validated in batches. Those after the first that holds are wasted, so a batch
// starts small and doubles up to these limits.
constexpr std::size_t most_candidates_at_once = 32;
constexpr Bytes most_candidate_bytes = kibibytes(256);

// This lists the inputs that are one step simpler than a given one. Each is made only on request.
class Neighbours {
 public:
  Neighbours(const InputRules& rules, const Data& input) : problem_(rules.problem()) {
    const Space* space = rules.space();
    if (space != nullptr) table_ = table_of(problem_, *space->shape, input);
    if (table_) {
      typed_ = simplifications(*space, *table_);
    } else {
      text_ = input.bytes.read_all();
      textual_ = simplifications(text_);
    }
  }
  Neighbours(const Neighbours&) = delete;
  Neighbours& operator=(const Neighbours&) = delete;

  std::size_t size() const { return typed_.size() + textual_.size(); }

  Data at(std::size_t index) const {
    if (!typed_.empty()) return data_of(problem_, typed_[index]());
    std::string text = textual_[index]();
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return {Blob(std::move(text))};
  }

 private:
  const Problem& problem_;
  std::optional<Table> table_;
  std::string text_;
  std::vector<std::function<Table()>> typed_;
  std::vector<std::function<std::string()>> textual_;
};

class Shrinker {
 public:
  Shrinker(const InputRules& rules, const std::function<bool(const Data&)>& holds, Duration budget)
      : rules_(rules), holds_(holds), budget_(budget) {}

  Shrunk run(Data input) {
    tried_.insert(rules_.problem().identity_of(input));
    while (std::optional<Data> simpler = step_from(input)) input = std::move(*simpler);
    return {std::move(input), has_time()};
  }

 private:
  bool has_time() const { return clock_.elapsed() < budget_; }

  // Returns the first neighbour that holds. The scan starts where the last step succeeded, since
  // the neighbours before that have just failed and mostly would again. A large input starts from
  // the beginning, because only the big cuts there make enough progress.
  std::optional<Data> step_from(const Data& input) {
    const Neighbours neighbours(rules_, input);
    const bool is_large = input.bytes.stored_size() > kibibytes(4);
    const std::size_t start = is_large || position_ >= neighbours.size() ? 0 : position_;
    for (std::size_t done = 0, width = 2; done < neighbours.size() && has_time();) {
      std::vector<Data> batch;
      std::vector<std::size_t> positions;
      for (Bytes bytes;
           done < neighbours.size() && batch.size() < width && bytes < most_candidate_bytes;) {
        throw_if_interrupted();
        const std::size_t position = (start + done++) % neighbours.size();
        Data candidate = neighbours.at(position);
        bytes = bytes + candidate.bytes.stored_size();
        if (tried_.contains(rules_.problem().identity_of(candidate))) continue;
        batch.push_back(std::move(candidate));
        positions.push_back(position);
      }
      if (const std::optional<std::size_t> found = first_that_holds(batch)) {
        position_ = positions[*found];
        return std::move(batch[*found]);
      }
      width = std::min(2 * width, most_candidates_at_once);
    }
    return std::nullopt;
  }

  std::optional<std::size_t> first_that_holds(const std::vector<Data>& batch) {
    const std::vector<std::string> objections = rules_.objections(batch);
    for (std::size_t i = 0; i < batch.size() && has_time(); ++i) {
      const bool is_new = tried_.insert(rules_.problem().identity_of(batch[i])).second;
      if (is_new && objections[i].empty() && holds_(batch[i])) return i;
    }
    return std::nullopt;
  }

  const InputRules& rules_;
  const std::function<bool(const Data&)>& holds_;
  Duration budget_;
  Stopwatch clock_;
  std::unordered_set<std::string> tried_;
  std::size_t position_ = 0;
};

}  // namespace

bool can_shrink(const Problem& problem) {
  return problem.function || problem.input || !problem.validators.empty();
}

Shrunk shrink(const InputRules& rules, const Data& input,
              const std::function<bool(const Data&)>& holds, Duration budget) {
  if (!can_shrink(rules.problem())) return {input};
  return Shrinker(rules, holds, budget).run(input);
}

}  // namespace judge
