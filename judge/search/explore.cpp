#include "search/explore.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "authoring/answered.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "problem/input/check.h"
#include "problem/input/form.h"
#include "search/draw/wishes.h"
#include "search/edit.h"

namespace judge {
namespace {

constexpr std::size_t inputs_in_a_round = 64;
constexpr std::size_t rounds = 48;
// Only a guard. The budget is the count of rounds, so that a seed decides the cases.
constexpr Duration most_exploring_time = std::chrono::seconds(60);
constexpr std::size_t most_picked_cases = 120;
constexpr std::size_t most_picked_tests = 1000;

// What a wrong solution is likely to tell apart in an answer's token.
std::string kind_of_token(std::string_view token, const Vocabulary& vocabulary) {
  if (token.find_first_not_of("-.0123456789") != std::string_view::npos ||
      token.find_first_of("0123456789") == std::string_view::npos) {
    const bool is_set_phrase =
        token == "true" || token == "false" || std::ranges::binary_search(vocabulary.words, token);
    return is_set_phrase && token.size() > 1 ? std::string(token) : "text";
  }
  if (token == "-1" || token == "1") return std::string(token);
  if (token.find_first_not_of("-.0") == std::string_view::npos) return "0";
  if (token[0] == '-') return "negative";
  return std::min(token.find('.'), token.size()) > 9 ? "huge" : "positive";
}

// "YES", "0", "several: -1, positive".
std::string kind_of_answer(std::string_view text, const Vocabulary& vocabulary) {
  std::set<std::string> kinds;
  const Words tokens = split_words(text);
  for (const std::string& token : tokens) kinds.insert(kind_of_token(token, vocabulary));
  if (kinds.size() > 1 && tokens.size() > 4) kinds.erase("1");
  const std::string all = join({kinds.begin(), kinds.end()}, ", ");
  return tokens.empty() ? "empty" : tokens.size() == 1 ? all : "several of " + all;
}

class Explorer {
 public:
  Explorer(const InputRules& rules, const Reference& reference, Builder& builder,
           std::uint64_t seed, const Settings& settings)
      : rules_(rules),
        space_(*rules.space()),
        reference_(reference),
        settings_(settings),
        source_(rules, builder, ~seed, settings.jobs),
        random_(seed) {}

  Exploration run() && {
    std::vector<Point> stored;
    for (Table& table : source_.stored_tests()) stored.push_back({std::move(table)});
    visit(std::move(stored));
    for (std::size_t round = 0; round < rounds && outcome_.warnings.empty(); ++round) {
      settings_.progress("exploring", round, rounds);
      visit(candidates(round));
    }
    pick();
    return std::move(outcome_);
  }

 private:
  struct Point {
    Table table;
    std::optional<std::size_t> neighbour;  // the point that it was made from, by one change
    std::optional<std::size_t> other_end;  // of the stretch that it halves
    std::string kind;
    bool is_picked = false;
  };
  using Edge = std::pair<std::size_t, std::size_t>;

  std::vector<Point> candidates(std::size_t round) {
    std::vector<Point> batch = std::exchange(halves_, {});
    for (std::size_t i = 0; i < inputs_in_a_round; ++i) {
      if (batch.size() == inputs_in_a_round) break;
      if (kinds_.empty() || round < 3 || random_.one_in(3)) {
        if (auto table = source_.small_test()) batch.push_back({std::move(*table)});
        continue;
      }
      // A rare kind gets as many turns as a common one.
      const auto& members =
          std::next(kinds_.begin(), static_cast<int>(random_.below(kinds_.size())))->second;
      const std::size_t parent = members[random_.below(members.size())];
      if (auto table = edited(space_, points_[parent].table, random_))
        batch.push_back({std::move(*table), parent});
    }
    return batch;
  }

  void visit(std::vector<Point> batch) {
    const Problem& problem = rules_.problem();
    std::vector<std::optional<Data>> inputs;
    inputs.reserve(batch.size());
    for (const Point& point : batch) inputs.emplace_back(data_of(problem, point.table));
    source_.drop_old_and_illegal(inputs);
    std::vector<Duration> times(batch.size());
    std::vector<std::string> faults(batch.size());
    const std::optional<std::size_t> failed =
        first_stop(batch.size(), settings_.jobs, [&](std::size_t i) {
          const std::optional<Data>& input = inputs[i];
          if (!input) return false;
          Case test = rules_.blank();
          test.input = *input;
          const auto [attempt, ruling] = reference_.examiner().consult(test);
          throw_if_interrupted();  // the run may have died of it
          if (ruling.verdict != Verdict::accepted) {
            faults[i] =
                fault_on(problem, *input,
                         fmt::format("the reference gets {} on this input, which is left out: {}",
                                     verdict_code(ruling.verdict), ruling.message))
                    .what();
            return true;
          }
          times[i] = attempt.run.cpu_time;
          const Codec answers = problem.answers();
          batch[i].kind = kind_of_answer(
              answers.has_text(attempt.answer) ? answers.text(attempt.answer).head(4096) : "",
              space_.vocabulary);
          return false;
        });
    for (std::size_t i = 0; i < failed.value_or(batch.size()); ++i) {
      if (!inputs[i]) continue;
      spent_ += times[i];
      record(std::move(batch[i]));
    }
    if (failed) {
      outcome_.warnings.push_back({{problem.folder}, faults[*failed]});
    } else if (spent_ > most_exploring_time) {
      outcome_.warnings.push_back(
          {{problem.folder},
           fmt::format("the reference took {} for {} small inputs, so no more were tried; another "
                       "machine may choose other cases",
                       format_duration(spent_), points_.size())});
    }
  }

  void record(Point point) {
    const std::size_t index = points_.size();
    kinds_[point.kind].push_back(index);
    const Point& added = points_.emplace_back(std::move(point));
    for (const std::optional<std::size_t>& other : {added.neighbour, added.other_end}) {
      if (!other || points_[*other].kind == added.kind) continue;
      if (std::optional<Table> half = halfway(space_, added.table, points_[*other].table)) {
        halves_.push_back({std::move(*half), index, *other});
      } else {
        edges_[name_of({index, *other})].emplace_back(index, *other);
      }
      return;
    }
  }

  // Alike for edges that are likely to be one and the same border.
  std::string name_of(Edge edge) const {
    if (points_[edge.first].kind > points_[edge.second].kind) std::swap(edge.first, edge.second);
    const Point& from = points_[edge.first];
    const Point& to = points_[edge.second];
    int column = 0;
    while (from.table[column] == to.table[column]) ++column;
    return fmt::format("{}/{}/{}/{}", from.kind, to.kind, column,
                       from.table[column] < to.table[column]);
  }

  void take(std::size_t index, const std::string& note) {
    Point& point = points_[index];
    if (!std::exchange(point.is_picked, true)) picked_.emplace_back(&point.table, note);
  }

  // Kinds and borders take turns, so that none crowds out another.
  void pick() {
    const std::size_t most = space_.shape->has_tests() ? most_picked_tests : most_picked_cases;
    for (auto& [kind, members] : kinds_) shuffle_items(members, random_);
    for (auto& [name, edges] : edges_) shuffle_items(edges, random_);
    for (std::size_t turn = 0; turn < most && picked_.size() < most / 2; ++turn) {
      for (const auto& [kind, members] : kinds_) {
        if (turn < members.size() && picked_.size() < most / 2)
          take(members[turn], "small, answer: " + kind);
      }
    }
    for (std::size_t turn = 0; turn < most; ++turn) {
      for (const auto& [name, edges] : edges_) {
        if (turn >= edges.size() || picked_.size() >= most) continue;
        const auto [one, other] = edges[turn];
        for (const auto& [own, beside] : {Edge(one, other), Edge(other, one)})
          take(own, fmt::format("small, answer: {}; one change makes it: {}", points_[own].kind,
                                points_[beside].kind));
      }
    }
    if (space_.shape->has_tests()) return pack(0, picked_.size());
    for (const auto& [table, note] : picked_)
      outcome_.finds.push_back({data_of(rules_.problem(), *table), note});
  }

  // Into as few inputs as the rules allow.
  void pack(std::size_t first, std::size_t end) {
    if (first == end || outcome_.finds.size() == most_picked_cases) return;
    Table all = *picked_[first].first;
    for (std::size_t i = first + 1; i < end; ++i) all.add_tests(*picked_[i].first);
    if (end - first == 1 || !first_breach(all, space_.rules)) {
      outcome_.finds.push_back(
          {data_of(rules_.problem(), all),
           end - first == 1 ? picked_[first].second : "small tests, chosen for their answers"});
      return;
    }
    pack(first, (first + end) / 2);
    pack((first + end) / 2, end);
  }

  const InputRules& rules_;
  const Space& space_;
  const Reference& reference_;
  const Settings& settings_;
  InputSource source_;
  Random random_;
  std::vector<Point> points_;
  std::vector<Point> halves_;  // for the next round
  std::map<std::string, std::vector<std::size_t>> kinds_;
  std::map<std::string, std::vector<Edge>> edges_;
  std::vector<std::pair<const Table*, std::string>> picked_;
  Duration spent_{};
  Exploration outcome_;
};

}  // namespace

Exploration explore(const InputRules& rules, const Reference& reference, Builder& builder,
                    std::uint64_t seed, const Settings& settings) {
  return Explorer(rules, reference, builder, seed, settings).run();
}

}  // namespace judge
