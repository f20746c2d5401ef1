#include "search/mutate/schema.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <tuple>

#include "base/text.h"

namespace judge {

std::string_view search_resource(std::string_view path);

namespace {

// The outer of two nested mutations comes first.
std::vector<std::size_t> in_opening_order(std::span<const Mutation> mutations) {
  std::vector<std::size_t> order(mutations.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) {
    const Mutation& mutation = mutations[index];
    return std::tuple(mutation.span.begin, ~mutation.span.end, mutation.kind);
  });
  return order;
}

// Returns the text to put before the original code and after it. The changed code has a line to
// itself, so that a compile error in it can be told from one in its neighbours.
std::pair<std::string, std::string> wrapping_for(std::size_t mutant, const Mutation& mutation) {
  const std::string is_chosen = fmt::format(
      "{}judge_mutant_ == {}",
      mutation.may_run_in_the_compiler ? "!__builtin_is_constant_evaluated() && " : "", mutant + 1);
  switch (mutation.kind) {
    case Mutation::Kind::jump: return {fmt::format("\nif ({}) {{}} else\n", is_chosen), ""};
    case Mutation::Kind::effect:
      return {fmt::format("\n({} ? void() : static_cast<void>(\n", is_chosen), "))"};
    case Mutation::Kind::truth:
      return {fmt::format("\n({} ? static_cast<bool>({}) : static_cast<bool>(\n", is_chosen,
                          mutation.code),
              "))"};
    case Mutation::Kind::value: break;
  }
  return {fmt::format("\n({} ? ({}) : (\n", is_chosen, mutation.code), "))"};
}

}  // namespace

MutantSchema::MutantSchema(const ExpandedSource& source, std::span<const Mutation> mutations)
    : changed_code_(mutations.size()), ends_(mutations.size()) {
  std::size_t copied = 0;
  const auto copy_up_to = [&](std::size_t offset) {
    text_ += TextSpan{copied, offset}.in(source.text());
    copied = std::max(copied, offset);
  };
  std::vector<std::pair<std::size_t, std::string>> open;
  const auto close_up_to = [&](std::size_t offset) {
    for (; !open.empty() && mutations[open.back().first].span.end <= offset; open.pop_back()) {
      const auto& [mutant, closing] = open.back();
      copy_up_to(mutations[mutant].span.end);
      text_ += closing;
      ends_[mutant] = text_.size();
    }
    copy_up_to(offset);
  };

  // The selector goes after the leading includes, or a precompiled header could not be used.
  copy_up_to(source.start_of_code());
  text_ += search_resource("mutate/selector.h.in");
  for (const std::size_t mutant : in_opening_order(mutations)) {
    close_up_to(mutations[mutant].span.begin);
    auto [opening, closing] = wrapping_for(mutant, mutations[mutant]);
    changed_code_[mutant] = {text_.size() + 1, text_.size() + opening.size() - 1};
    text_ += opening;
    open.emplace_back(mutant, std::move(closing));
  }
  close_up_to(source.text().size());
}

std::string MutantSchema::selector(std::size_t mutant) {
  return fmt::format("JUDGE_MUTANT={}", mutant + 1);
}

std::set<std::size_t> MutantSchema::blamed_by(std::string_view compiler_output,
                                              std::string_view file) const {
  const std::vector<std::string_view> lines = split_lines(text_);
  std::set<std::size_t> blamed;
  for (std::string_view message : split_lines(compiler_output)) {
    if (!message.starts_with(file) || !contains(message, " error: ")) continue;
    message.remove_prefix(file.size() + 1);
    std::size_t number = 0;
    std::from_chars(message.begin(), message.end(), number);
    if (number == 0 || number > lines.size()) continue;
    const std::size_t begin = lines[number - 1].data() - text_.data();
    const std::vector<std::size_t> culprits = mutants_on({begin, begin + lines[number - 1].size()});
    blamed.insert(culprits.begin(), culprits.end());
  }
  return blamed;
}

// A line of changed code belongs to one mutant. An error on a line of original code is blamed on
// the mutants that close on that line, which are the innermost.
std::vector<std::size_t> MutantSchema::mutants_on(TextSpan line) const {
  std::vector<std::size_t> closing;
  for (std::size_t mutant = 0; mutant < changed_code_.size(); ++mutant) {
    const TextSpan changed = changed_code_[mutant];
    if (changed.begin <= line.begin && line.begin < changed.end) return {mutant};
    if (line.begin < ends_[mutant] && ends_[mutant] <= line.end) closing.push_back(mutant);
  }
  return closing;
}

}  // namespace judge
