#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "search/explore/answer_facts.h"
#include "search/explore/trace.h"
#include "search/input_rules.h"

namespace judge {

// What the programs that guide a search did on one input.
struct Observation {
  std::optional<AnswerFacts> answer;  // none if the reference was not run, or failed
  std::string fault;                  // why the reference failed
  std::vector<Site> sites;            // of all the traced programs, whose ids differ
  std::uint64_t steps = 0;            // the sum of their counts
  Duration time{};
};

// Runs the reference, and any other traced solutions, on the inputs of a search. It leaves out
// what would differ between two runs on one input, so that a seed decides the whole search.
class Observer {
 public:
  // The rules and the reference must outlive it. `traced` is the reference's traced build.
  Observer(const InputRules& rules, const Reference& reference, std::optional<TracedProgram> traced,
           int jobs);

  // Whether the problem has answers to observe. An interactive one has none.
  bool can_observe() const { return rules_.problem().is_decided_by_one_output(); }
  bool traces_the_reference() const { return guides_.front().program.has_value(); }

  // Adds a solution's branches to the reference's. Returns the number that unfollow() takes.
  std::size_t follow(TracedProgram solution);
  void unfollow(std::size_t number) { guides_.at(number).program.reset(); }

  std::vector<Observation> observe(const std::vector<Data>& inputs);

 private:
  struct Guide {
    std::optional<TracedProgram> program;
    std::unordered_set<std::uint32_t> unstable_sites;
  };
  // For each guide, the sites of its run on one input, and of a second run if there was one.
  struct Traces {
    std::vector<Site> first;
    std::optional<std::vector<Site>> second;
  };

  std::vector<Traces> run_on(const Data& input, bool runs_twice, Observation& seen) const;
  static void note_unstable_sites(const Traces& traces, Guide& guide);

  const InputRules& rules_;
  const Reference& reference_;
  int jobs_;
  std::vector<Guide> guides_;  // the reference first
  std::size_t observed_ = 0;
};

}  // namespace judge
