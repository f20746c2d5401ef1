#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "authoring/generator.h"
#include "base/random.h"
#include "search/draw/style.h"
#include "search/input_rules.h"

namespace judge {

// An input, and what it is like: "greatest sizes, path in order, greatest values".
struct Found {
  Data input;
  std::string note;
};

std::vector<Data> inputs_of(std::vector<std::optional<Found>> found);

// Larger data waits in a file, so that memory holds one large input at a time.
constexpr Bytes largest_held_data = kibibytes(64);
Data set_aside(const Codec& codec, Data data, const fs::path& file);

// Throws InputError unless the problem has a function, a layout or a generator to make inputs from.
void require_input_source(const Problem& problem);

// Makes legal inputs, and never the same one twice. It uses the problem's generator if there is
// one, and otherwise draws from the rules. The inputs depend on the seed and the calls made, and
// not on `jobs`.
class InputSource {
 public:
  // The rules must outlive it. Throws InputError, ProblemFault and MissingToolchain.
  InputSource(const InputRules& rules, Builder& builder, std::uint64_t seed, int jobs);

  bool has_generator() const { return generator_.has_value(); }

  // Keeps a legal input, such as that of an existing case, from ever being returned.
  void exclude(const Data& input);

  // Forgets which inputs were returned, so that they may come again. Excluded inputs stay excluded.
  void start_over();

  // Returns those of `inputs` that are legal and new.
  std::vector<Data> admit(std::vector<Data> inputs);
  void drop_old_and_illegal(std::vector<std::optional<Data>>& inputs);

  // Draws once at each size. An entry is empty where the draw failed, or gave an old or illegal
  // input.
  std::vector<std::optional<Found>> draw(const std::vector<int>& sizes,
                                         std::size_t most_bytes = most_drawn_bytes);

  // Draws once in each style. The problem must have no generator.
  std::vector<std::optional<Found>> draw(const std::vector<Style>& styles);

  // These return tests of a few KB at most: a newly drawn one, and those in the problem's cases.
  // The tests meet the rules, but may be old or fail a validator. The problem must have no
  // generator.
  std::optional<Table> small_test();
  std::vector<Table> stored_tests() const;

  // The styles that a careful setter would have a case for, the most telling first. A problem with
  // a generator has none.
  std::vector<Style> suite();
  // Draws inputs in the first `most` styles of suite(), which have the least and the greatest
  // sizes.
  std::vector<Data> corners(std::size_t most);

  // Draws find the last inputs of a small space slowly, so such a space can be gone through
  // whole, in random order. Each call takes a few hundred candidates.
  bool can_sweep() const { return can_sweep_; }
  std::vector<Data> sweep();

  // Every legal input has been given or excluded.
  bool is_exhausted() const { return unswept_ && unswept_->empty(); }

  // Draws have found nothing new for so long that more of them are unlikely to.
  bool is_stale() const;

  // Throws InputError, with a validator's reason, if no candidate so far was legal.
  void require_a_legal_input() const;

 private:
  std::vector<std::optional<Found>> generated(const std::vector<int>& sizes);
  std::vector<std::optional<Found>> sifted(std::vector<std::optional<Data>> inputs, Words notes);
  void require_drawable();
  bool is_first_sight_of(const Data& input);

  const InputRules& rules_;
  std::optional<Generator> generator_;
  Random random_;
  int jobs_;
  bool can_sweep_ = false;
  std::optional<std::vector<Data>> unswept_;
  std::unordered_set<std::string> excluded_;
  std::unordered_set<std::string> seen_;
  std::uint64_t wasted_effort_ = 0;  // This is the effort spent since the last new legal input.
  bool has_met_legal_ = false;
  std::string first_objection_;
};

bool is_small_enough_to_sweep(const Space& space);

// Every input that meets the rules. The space must be small.
std::vector<Data> all_candidates(const Problem& problem, const Space& space);

}  // namespace judge
