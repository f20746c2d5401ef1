#pragma once

// The one search for inputs, which `generate` and `audit` share. It works as a coverage-guided
// fuzzer does, but on tables that meet the rules, so every input is legal:
//
//   propose   draw in a new style; or take an input that holds a record, and change its style or
//             one of its values; or halve the gap between two inputs whose answers differ
//   observe   run the reference, traced if it can be (observer.h)
//   keep      note the records that the input sets (records.h)
//
// It does this at three scales, each with records of its own. Small inputs are cheap, so thousands
// look for rare branches and borders. Middling ones show which styles make work and which give
// answers that are not trivial. Those styles are then drawn at full size, where only a few dozen
// runs can be afforded. docs/search.md has a worked example.
//
// All budgets are counts of inputs, bytes and branches, so a seed gives the same search on a slow
// machine. A guard on CPU time only ends a scale early, and was_cut_short() then says so.

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "search/edit.h"
#include "search/explore/records.h"
#include "search/explore/tipping.h"
#include "search/input_source.h"

namespace judge {

enum class Scale : char { small, middle, full };

// A suite's inputs and answers together stay below this.
constexpr std::size_t most_bytes_of_a_suite = 48'000'000;

// An input that the search has tried.
struct TriedInput {
  enum class Origin : char {
    stored,    // one of the problem's own tests, which only serves as a start
    planned,   // in a style of suite_for()
    promoted,  // in a style that held a record at the scale below
    found,
  };

  Data input;
  Scale scale = Scale::small;
  Origin origin = Origin::found;
  bool is_one_test = true;
  std::optional<Style> style;            // that it was drawn in, before any edit
  std::uint64_t seed = 0;                // of that draw, which no other has
  std::optional<Edit> edit;              // the last one
  std::optional<std::size_t> neighbour;  // the input on the other side of its border or step
  std::optional<AnswerFacts> answer;
  bool fails_the_reference = false;
  bool sets_a_record = false;
  Wide appeal = 0;
  std::vector<std::uint32_t> behaviours;
  Gaps gaps;
};

class InputSearch {
 public:
  // The numbers of the inputs that one call of next() added.
  struct Batch {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  // The first three must outlive it. It tries about `small_inputs` small inputs, and its other
  // budgets are in proportion. With no observer it only draws. Large inputs are kept in `folder`.
  InputSearch(const InputRules& rules, InputSource& source, Observer* observer, std::uint64_t seed,
              std::size_t small_inputs, fs::path folder, int jobs);

  // Tries a few more inputs, perhaps none. Returns no batch once this scale's budget is spent.
  std::optional<Batch> next();
  // Goes on to larger inputs. Returns false if these were the largest.
  bool next_scale();

  // Tells it how much work an untraced solution did on an input of the last batch.
  void report_work(std::size_t input, std::uint64_t solution, Duration time);

  Scale scale() const { return scale_; }
  // The part of this scale's budget that is spent, in hundredths.
  std::size_t progress() const;
  const std::deque<TriedInput>& tried() const { return tried_; }
  const Records& records(Scale scale) const { return records_.at(static_cast<int>(scale)); }
  bool was_cut_short() const { return was_cut_short_; }
  // The first failure of the reference on an input that was found; empty if there was none.
  const std::string& fault() const { return fault_; }

 private:
  // Two inputs that differ in one integer, and in their answers.
  struct Bisection {
    std::size_t near = 0;  // the search closes in on where this one's answer ends
    std::size_t far = 0;
    int column = 0;
    bool goes_by_kind = false;  // or else by the whole answer
    Wide magnitude = 0;
    Stride stride = Stride::halfway;
  };
  struct Proposal {
    TriedInput made;
    std::optional<std::size_t> parent;  // the input that `made.edit` changes
    std::optional<Bisection> bisection;
    std::vector<Edit> next_edits;  // to be made to this input in its turn
    int tries_left = 0;
    // What came of it.
    bool is_made = false;
    std::size_t bytes = 0;      // of what was made, even if it was old or a validator refused it
    int column = -1;            // the first that differs from the parent's
    bool is_divisible = false;  // an input lies between it and its parent
    Wide magnitude = 0;         // of the changed number, if it is a lone integer
    bool has_grown = false;     // that number's magnitude is greater than the parent's
  };

  // These choose what to try, and are in propose.cpp.
  void make_plan();
  void queue_larger_styles(Scale from);
  Proposal drawing(Style style, TriedInput::Origin origin);
  Proposal editing(std::size_t parent, Edit edit) const;
  Proposal invent(const std::map<Goal, std::vector<std::size_t>>& parents);
  std::size_t most_bytes() const;
  std::vector<Proposal> propose();
  void realise(Proposal& proposal) const;
  void make_legal_inputs(std::vector<Proposal>& batch);

  std::size_t input_budget() const;
  std::uint64_t effort_budget() const;
  bool has_budget() const;
  bool has_given_up_drawing() const;
  void learn(Proposal& proposal, const Observation& seen);
  void queue_tipping_edits(std::size_t index);
  void note_gaps(const std::vector<Site>& sites, TriedInput& tried);
  void compare_with_parent(const Proposal& proposal, std::size_t index, std::uint64_t effort);
  void continue_bisection(Bisection pair, std::size_t middle);
  void note_border(const Bisection& pair);
  Records& records() { return records_.at(static_cast<int>(scale_)); }

  const InputRules& rules_;
  InputSource& source_;
  Observer* observer_;
  Random random_;
  const std::size_t small_inputs_;
  const fs::path folder_;
  const int jobs_;
  std::vector<Proposal> large_plan_;
  bool has_middle_ = true;
  bool was_cut_short_ = false;
  bool most_draws_failed_ = false;  // at the scale below
  std::string fault_;
  std::deque<TriedInput> tried_;
  std::size_t remembered_ = 0;  // not 0 once later small inputs are forgotten after their batch
  std::size_t files_ = 0;
  std::array<Records, 3> records_;
  TippingEdits tipping_edits_;
  std::unordered_map<std::uint32_t, std::optional<std::int64_t>> only_gaps_;  // none: they vary
  std::uint64_t least_steps_ = UINT64_MAX;

  // Each scale starts with a new Agenda and a new Spent.
  Scale scale_ = Scale::small;
  struct Agenda {
    std::deque<Proposal> queue;
    std::vector<Bisection> bisections;
    std::map<std::uint64_t, int> bisections_begun;
    std::map<std::string, std::size_t> drawn_kinds;  // how many draws have each kind of answer
    Wide greatest_appeal = 0;
  } agenda_;
  struct Spent {
    std::size_t proposals = 0;
    std::size_t inputs = 0;
    std::size_t bytes = 0;
    std::size_t wasted_bytes = 0;
    std::size_t largest = 0;
    std::uint64_t effort = 0;
    int failures = 0;
    std::size_t draws = 0;
    std::size_t failed_draws = 0;  // They found no input that meets the rules.
    std::size_t tipping_edits = 0;
    Duration time{};  // of the runs
    Duration drawing_time{};
  } spent_;
};

}  // namespace judge
