#include "formats/loose/loose.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/replace.h"
#include "formats/companion/companion.h"
#include "formats/native/case_text.h"

namespace judge {
namespace {

constexpr Bytes largest_cph_file = mebibytes(256);

// cph keeps what Competitive Companion sent it, with the user's own cases added.
void add_cph_samples(Problem& problem, const fs::path& file) {
  const Problem saved =
      read_companion(file, read_text_file(file, largest_cph_file)).front().draft.problem;
  problem.limits = saved.limits;
  problem.io = saved.io;
  std::size_t number = 0;
  for (const Case& test : saved.cases) {
    const bool is_answered = !trim(test.output.bytes.read_all()).empty();
    ++number;
    if (!is_answered && trim(test.input.bytes.read_all()).empty()) continue;
    problem.cases.push_back({.id = fmt::format("cph/{}", number),
                             .input = as_stored(problem, test.input),
                             .output = as_stored(problem, test.output),
                             .sample = true,
                             .is_answered = is_answered});
  }
}

// "test/1.in to test/3.in, b.in".
std::string files_in_words(const std::vector<Sample>& samples) {
  std::map<fs::path, Words> by_folder;
  for (const Sample& sample : samples)
    by_folder[sample.input.parent_path()].push_back(sample.input);
  Words parts;
  for (const auto& [folder, files] : by_folder) {
    parts.push_back(files.size() <= 4 ? join(files, ", ") : files.front() + " to " + files.back());
  }
  return join(parts, ", ");
}

void write_whole_file(const fs::path& path, const Blob& content) {
  replace_file_by(path, [&](int fd) { content.write_to(fd, path.native()); });
}

}  // namespace

Problem bare_problem(const fs::path& source) {
  Problem problem{.name = source.stem(), .title = source.stem(), .groups = {{.name = "samples"}}};
  problem.score_tree = flat_score_tree(problem, ScoreNode::Points::shares);
  return problem;
}

void add_samples(Problem& problem, const SampleSearch& search) {
  if (search.saved_by_cph) add_cph_samples(problem, *search.saved_by_cph);
  for (const Sample& sample : search.taken) {
    problem.cases.push_back(
        {.id = sample.id,
         .input = {Blob::text_file(sample.input)},
         .output = {sample.answer ? Blob::text_file(*sample.answer).with_last_newline() : Blob()},
         .sample = true,
         .is_answered = sample.answer.has_value()});
  }
  if (search.passed_over.empty()) return;
  problem.warnings.push_back(
      {.message = fmt::format("passed over {}, which may be another problem's; --tests names the "
                              "folder to take",
                              files_in_words(search.passed_over))});
}

std::string samples_in_words(const Problem& problem, const SampleSearch& search) {
  Words places;
  if (search.saved_by_cph) places.push_back(*search.saved_by_cph);
  if (!search.taken.empty()) places.push_back(files_in_words(search.taken));
  return fmt::format("{}: {}", count_of(problem.cases.size(), "sample"), join(places, ", "));
}

InputError no_samples_error(const fs::path& source, const SampleSearch& search) {
  const std::string stem = source.stem();
  std::string message = search.looked_in.size() == 1
                            ? "has no samples in " + search.looked_in.front().string()
                            : "has no samples beside it, or in test/, tests/, samples/ or .cph/";
  message += fmt::format("; save one as {0}1.in and {0}1.out, or name a folder with --tests", stem);
  if (search.saved_by_cph) {
    message += "\ncph's saved problem has none, or is interactive and so needs --interactor";
  }
  if (!search.of_others.empty()) {
    message += "\nThese are named for other sources: " + files_in_words(search.of_others);
  }
  return {{source.string()}, message};
}

StoredCase store_counterexample(const Problem& problem, const fs::path& source,
                                const SampleSearch& search, const Case& test) {
  const std::string identity = problem.identity_of(test.input);
  for (const Case& known : problem.cases) {
    const bool says_as_much = known.is_answered || !test.is_answered;
    if (says_as_much && problem.identity_of(known.input) == identity) return {known.id};
  }
  fs::path folder = search.looked_in.front();
  for (const fs::path& place : search.looked_in) {
    const auto lies_there = [&](const Sample& sample) {
      return is_within(sample.input, place.lexically_normal());
    };
    if (std::ranges::any_of(search.taken, lies_there)) folder = place;
  }
  const Fd lock = lock_path(source);
  const std::string name = place_for_counterexample(source, folder).lexically_normal();
  if (test.is_answered) write_whole_file(name + ".out", test.output.bytes);
  write_whole_file(name + ".in", test.input.bytes);
  return {name + ".in", true};
}

}  // namespace judge
