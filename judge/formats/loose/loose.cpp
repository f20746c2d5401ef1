#include "formats/loose/loose.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/names.h"
#include "base/replace.h"
#include "base/unicode.h"
#include "formats/loose/cargo_compete.h"
#include "formats/loose/cph.h"

namespace judge {
namespace {

// Returns the one path of a folder's entry, however the folder is spelled.
fs::path entry_at(const fs::path& file) {
  return fs::weakly_canonical(fs::absolute(file).parent_path()) / file.filename();
}

// Takes the samples that a cargo-compete suite names. The suite decides their answers and settings,
// even if the search has already taken them.
void take_extension(const SuiteExtension& extension, SampleSearch& search) {
  SampleSearch more = samples_named_by(extension);
  std::map<fs::path, std::string> ids;
  for (const Sample& sample : search.taken) ids[entry_at(sample.input)] = sample.id;
  std::set<fs::path> named;
  for (Sample& sample : more.taken) {
    const fs::path input = entry_at(sample.input);
    named.insert({input, entry_at(sample.answer.value_or(input))});
    sample.id =
        ids.contains(input) ? ids[input] : (extension.folder.filename() / sample.id).string();
    sample.settings = extension.settings;
  }
  const auto is_named = [&](const fs::path& file) { return named.contains(entry_at(file)); };
  std::erase_if(search.taken, [&](const Sample& sample) { return is_named(sample.input); });
  std::erase_if(search.left_out, [&](const LeftOut& left) { return is_named(left.file); });
  search.taken.insert(search.taken.end(), more.taken.begin(), more.taken.end());

  for (const Sample& sample : search.taken)
    named.insert({entry_at(sample.input), entry_at(sample.answer.value_or(sample.input))});
  for (const LeftOut& left : search.left_out) named.insert(entry_at(left.file));
  for (const LeftOut& left : more.left_out) {
    if (!is_named(left.file)) search.left_out.push_back(left);
  }
}

std::vector<SuiteExtension> add_saved_problem(Problem& problem, const fs::path& file) {
  if (file.extension() != ".prob") return add_cargo_compete_suite(problem, file);
  add_cph_problem(problem, file);
  return {};
}

// Adds the cases of a saved problem whose settings are not the source's. Each case keeps its own
// way to compare answers, but all the cases share the limits, the checker and the names of files.
void add_cases_only(Problem& problem, const fs::path& file, SampleSearch& search) {
  Problem other = bare_problem(file);
  std::vector<SuiteExtension> extensions = add_saved_problem(other, file);
  for (const Diagnostic& warning : other.warnings()) problem.warn(warning);
  if (!other.checkers.empty() || other.io != problem.io) {
    search.left_out.push_back({file, "it has a checker or file names of its own"});
    return;
  }
  if (other.limits != problem.limits)
    problem.warn({{file.string()}, "its limits are not used, since all cases share them"});
  const auto usual =
      std::make_shared<const CaseSettings>(CaseSettings{.comparison = other.comparison});
  for (Case& test : other.cases) {
    test.id = file.filename() / test.id;
    if (!test.settings) test.settings = usual;
    problem.cases.push_back(std::move(test));
  }
  for (SuiteExtension& extension : extensions) {
    if (!extension.settings) extension.settings = usual;
    take_extension(extension, search);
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
  std::vector<SuiteExtension> extensions;
  for (const fs::path& file : search.saved) {
    for (SuiteExtension& extension : add_saved_problem(problem, file))
      extensions.push_back(std::move(extension));
  }
  for (const fs::path& file : search.saved_besides) add_cases_only(problem, file, search);
  for (const SuiteExtension& extension : extensions) take_extension(extension, search);
  for (const Sample& sample : search.taken) {
    problem.cases.push_back(
        {.id = sample.id,
         .input = {Blob::text_file(sample.input)},
         .output = {sample.answer ? Blob::text_file(*sample.answer).with_last_newline() : Blob()},
         .sample = true,
         .is_answered = sample.answer.has_value(),
         .settings = sample.settings});
  }
  std::set<std::string> ids;
  for (Case& test : problem.cases) {
    while (!ids.insert(test.id).second) test.id += "-2";
  }
  for (const std::string& sentence : left_out_in_words(search, true))
    problem.warn({.message = sentence});
}

std::optional<Diagnostic> warning_of_unused_samples(const Problem& problem,
                                                    const SampleSearch& search) {
  Words files(search.saved.begin(), search.saved.end());
  files.insert(files.end(), search.saved_besides.begin(), search.saved_besides.end());
  for (const Sample& sample : search.taken) files.push_back(sample.input);
  for (const LeftOut& left : search.left_out) {
    if (left.is_doubtful) files.push_back(left.file);
  }
  // The problem's loader has read, or warned of, each file in the folder that holds its cases.
  const fs::path cases = fs::weakly_canonical(fs::absolute(problem.folder / problem.cases_folder));
  std::erase_if(files, [&](const std::string& file) { return is_within(entry_at(file), cases); });
  if (files.empty()) return std::nullopt;
  return Diagnostic{.message =
                        printable_line(fmt::format("left out {}: in a problem's folder, test runs "
                                                   "the problem's cases; --tests names a folder "
                                                   "of samples to run in their place",
                                                   list_at_most(40, files)))};
}

std::string samples_in_words(const Problem& problem, const SampleSearch& search) {
  Words places(search.saved.begin(), search.saved.end());
  for (const fs::path& file : search.saved_besides) {
    if (std::ranges::count(search.left_out, file, &LeftOut::file) == 0) places.push_back(file);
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
  const std::string name = place_for_counterexample(source, folder, search).lexically_normal();
  if (has_answer) write_whole_file(name + ".out", test.output.bytes);
  write_whole_file(name + ".in", test.input.bytes);
  return {name + ".in", true};
}

}  // namespace judge
