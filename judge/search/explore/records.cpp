#include "search/explore/records.h"

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "base/random.h"

namespace judge {
namespace {

// 0 to 3 are told apart, then each power of two, as AFL does.
std::uint64_t bucket_of(std::uint64_t count) {
  return count < 4 ? count : 1 + std::bit_width(count);
}

// Keeps the first two bits. Inputs that do about as much work then tie, and the more varied one
// wins, which a solution with a shortcut for equal values cannot get past.
std::uint64_t roughly(std::uint64_t count) {
  const int dropped = std::max(static_cast<int>(std::bit_width(count)) - 2, 0);
  return count >> dropped << dropped;
}

}  // namespace

std::uint64_t key_of(std::initializer_list<std::uint64_t> parts) {
  std::uint64_t key = 0;
  for (const std::uint64_t part : parts) key = Random(key ^ part).next();
  return key;
}

std::uint32_t Records::place(Goal goal, std::uint64_t key, Wide value, Wide appeal,
                             std::size_t input) {
  const auto [at, is_new] = places_.try_emplace(key + static_cast<int>(goal), records_.size());
  if (is_new) records_.push_back({goal, value, value, appeal, input});
  Record& record = records_[at->second];
  record.worst = std::min(record.worst, value);
  if (is_new || value > record.best) ++improvements_;
  if (std::pair(value, appeal) > std::pair(record.best, record.appeal))
    record = {goal, value, record.worst, appeal, input};
  return at->second;
}

bool Records::offer(Goal goal, std::uint64_t key, Wide value, Wide appeal, std::size_t input) {
  return records_[place(goal, key, value, appeal, input)].holder == input;
}

void Records::offer_answer(const AnswerFacts& answer, std::uint64_t steps, Wide appeal,
                           std::size_t input) {
  const std::uint64_t kind = std::hash<std::string>()(answer.kind);
  std::uint64_t question = 0;
  const auto ask = [&](std::uint64_t about, Wide value) {
    place(Goal::answer, key_of({++question, about}), value, appeal, input);
  };
  ask(kind, 0);
  ask(kind, steps);
  ask(0, answer.different_tokens);
  ask(0, roughly(answer.bytes));
  if (answer.numbers.is_empty()) return;
  ask(0, answer.numbers.most);
  ask(0, -answer.numbers.least);
}

bool Records::offer_all(const Observation& seen, Wide appeal, std::size_t input,
                        std::vector<std::uint32_t>& behaviours) {
  if (!seen.answer) return false;
  const std::size_t before = improvements_;
  const auto behave = [&](std::initializer_list<std::uint64_t> parts) {
    behaviours.push_back(place(Goal::behaviour, key_of(parts), 0, appeal, input));
  };
  // A branch counts anew for each kind of answer, since it may decide one and not another.
  const std::uint64_t kind = std::hash<std::string>()(seen.answer->kind);
  behave({kind, bucket_of(seen.answer->different_tokens)});
  if (const Span numbers = seen.answer->numbers; !numbers.is_empty())
    behave({bucket_of(static_cast<std::uint64_t>(Span{0, 1e19L}.nearest(numbers.most)))});
  for (const Site& site : seen.sites) {
    behave({site.id, 0, bucket_of(site.count)});
    behave({site.id, 1, kind});
    for (std::uint32_t outcome = 1; outcome <= site.outcomes; outcome *= 2) {
      if ((site.outcomes & outcome) != 0) behave({site.id, 2 * outcome, kind});
    }
    place(Goal::work, key_of({site.id, 0}), site.count, appeal, input);
    place(Goal::work, key_of({site.id, 1}), roughly(site.count), appeal, input);
    if (site.widest > 0) place(Goal::width, key_of({site.id}), roughly(site.widest), appeal, input);
  }
  place(Goal::work, key_of({}), seen.steps, appeal, input);
  offer_answer(*seen.answer, seen.steps, appeal, input);
  return improvements_ > before;
}

std::vector<std::size_t> Records::holders(Goal goal) const {
  // A count that no input changes says nothing, however great it is.
  const bool goes_by_spread = goal == Goal::work || goal == Goal::width;
  std::vector<std::pair<Wide, std::size_t>> ranked;
  for (std::size_t i = 0; i < records_.size(); ++i) {
    const Record& record = records_[i];
    if (record.goal != goal || (goes_by_spread && record.best == record.worst)) continue;
    const Wide rank = goes_by_spread            ? record.worst - record.best
                      : goal == Goal::step      ? -record.best
                      : goal == Goal::behaviour ? 0
                                                : i;
    ranked.emplace_back(rank, record.holder);
  }
  std::ranges::sort(ranked);
  std::vector<std::size_t> holders;
  std::unordered_set<std::size_t> listed;
  for (const auto& [rank, holder] : ranked) {
    if (listed.insert(holder).second) holders.push_back(holder);
  }
  return holders;
}

}  // namespace judge
