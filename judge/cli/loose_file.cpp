#include "cli/loose_file.h"

#include "base/unicode.h"
#include "cli/console.h"
#include "cli/problem_options.h"
#include "formats/format.h"

namespace judge {

LooseFile::LooseFile(const Arguments& arguments, const Catalog& languages)
    : source_(arguments.operands.back()) {
  open_for_reading(source_);
  samples = find_samples(source_, arguments.text("--tests"), languages);
  problem = bare_problem(source_);
  add_samples(problem, samples);
  amend_problem(problem, arguments);
}

void LooseFile::announce_samples() const {
  if (problem.cases.empty() && is_problem_folder(samples.looked_in.front())) {
    throw InputError({source_.string()}, "lies in a problem; `judge submit` runs that one's cases");
  }
  if (problem.cases.empty()) throw no_samples_error(source_, samples);
  print_aside(printable_line(samples_in_words(problem, samples)) + "\n");
  print_warnings(problem.warnings);
}

// Not the source's own folder, which editors and reports keep changing.
std::vector<fs::path> LooseFile::files_to_watch() const {
  std::vector<fs::path> paths;
  for (const fs::path& folder : samples.looked_in) {
    if (!is_same_file(folder, fs::absolute(source_).parent_path())) paths.push_back(folder);
  }
  if (samples.saved_by_cph) paths.push_back(*samples.saved_by_cph);
  for (const Sample& sample : samples.taken) {
    paths.push_back(sample.input);
    paths.push_back(sample.answer.value_or(fs::path(sample.input).replace_extension(".out")));
  }
  return paths;
}

}  // namespace judge
