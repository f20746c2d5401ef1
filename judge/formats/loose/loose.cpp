#include "formats/loose/loose.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/names.h"
#include "base/replace.h"
#include "base/unicode.h"
#include "formats/loose/cargo_compete.h"
#include "formats/loose/cph.h"

namespace judge {
namespace {

// Takes the samples in a folder that a cargo-compete suite names. They get the suite's settings
// for that folder, even if the search has already taken them.
void take_extension(const SuiteExtension& extension, SampleSearch& search) {
  const SampleSearch more = all_samples_in(extension.folder);
  for (const Sample& sample : more.taken) {
    const auto is_it = [&](const fs::path& path) { return is_same_file(path, sample.input); };
    std::erase_if(search.left_out, [&](const LeftOut& left) { return is_it(left.file); });
    auto taken = std::ranges::find_if(search.taken, is_it, &Sample::input);
    if (taken == search.taken.end()) {
      taken = search.taken.insert(taken, sample);
      taken->id = extension.folder.filename() / sample.id;
    }
    taken->settings = extension.settings;
  }
  for (const LeftOut& left : more.left_out) {
    if (std::ranges::count(search.left_out, left.file, &LeftOut::file) == 0)
      search.left_out.push_back(left);
  }
}

// Returns a sentence for each reason, such as "left out a1.in, a2.in: named for other sources".
Words left_out_in_words(const SampleSearch& search, bool is_doubtful) {
  const std::size_t most_named = is_doubtful ? 40 : 12;
  std::map<std::string, Words> by_reason;
  for (const LeftOut& left : search.left_out) {
    if (left.is_doubtful == is_doubtful) by_reason[left.why].push_back(left.file);
  }
  Words sentences;
  for (const auto& [why, files] : by_reason) {
    sentences.push_back(
        printable_line(fmt::format("left out {}: {}", list_at_most(most_named, files), why)));
  }
  return sentences;
}

// Returns text such as "test/1.in to test/3.in, b.in".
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
  const std::string name = sample_name_of(source);
  Problem problem{.name = name, .title = name, .groups = {{.name = "samples"}}};
  problem.score_tree = flat_score_tree(problem, ScoreNode::Points::shares);
  return problem;
}

void add_samples(Problem& problem, SampleSearch& search) {
  if (search.saved_by_cph) add_cph_problem(problem, *search.saved_by_cph);
  if (const auto& suite = search.saved_by_cargo_compete) {
    for (const SuiteExtension& extension : add_cargo_compete_suite(problem, *suite))
      take_extension(extension, search);
  }
  for (const Sample& sample : search.taken) {
    problem.cases.push_back(
        {.id = sample.id,
         .input = {Blob::text_file(sample.input)},
         .output = {sample.answer ? Blob::text_file(*sample.answer).with_last_newline() : Blob()},
         .sample = true,
         .is_answered = sample.answer.has_value(),
         .settings = sample.settings});
  }
  for (const std::string& sentence : left_out_in_words(search, true))
    problem.warn({.message = sentence});
}

std::string samples_in_words(const Problem& problem, const SampleSearch& search) {
  Words places;
  for (const auto& saved : {search.saved_by_cph, search.saved_by_cargo_compete}) {
    if (saved) places.push_back(*saved);
  }
  if (!search.taken.empty()) places.push_back(files_in_words(search.taken));
  std::string found = count_of(problem.cases.size(), "sample") + ": " + join(places, ", ");
  if (!problem.checkers.empty()) found += "; the checker is " + problem.checkers[0].path.string();
  Words lines = left_out_in_words(search, false);
  lines.insert(lines.begin(), printable_line(found));
  return join(lines, "\n");
}

InputError no_samples_error(const fs::path& source, const Problem& problem,
                            const SampleSearch& search) {
  const std::string places = search.looked_in.size() == 1
                                 ? "in " + search.looked_in.front().string()
                                 : "beside it, or in test/, tests/, samples/, testcases/ or .cph/";
  Words lines = left_out_in_words(search, false);
  for (const Diagnostic& warning : problem.warnings()) lines.push_back(describe(warning));
  lines.insert(lines.begin(),
               fmt::format("has no samples {0}; save one as {1}1.in and {1}1.out, or name a folder "
                           "with --tests",
                           places, problem.name));
  return {{source.string()}, join(lines, "\n")};
}

StoredCase store_counterexample(const Problem& problem, const fs::path& source,
                                const SampleSearch& search, const Case& test) {
  // An interactor's case has no answer. An empty one would pass a solution that prints nothing.
  const bool has_answer = test.is_answered && !problem.interactor;
  const std::string identity = problem.identity_of(test.input);
  for (const Case& known : problem.cases) {
    const bool says_as_much = known.is_answered || !has_answer;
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
  if (has_answer) write_whole_file(name + ".out", test.output.bytes);
  write_whole_file(name + ".in", test.input.bytes);
  return {name + ".in", true};
}

}  // namespace judge
