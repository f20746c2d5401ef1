#include "cli/loose_file.h"

#include "cli/console.h"
#include "formats/locate.h"

namespace judge {

LooseFile::LooseFile(const JudgingArguments& arguments, const Catalog& languages)
    : source_(arguments.operands.back()) {
  if (!is_folder(source_)) open_for_reading(source_);
  samples = find_samples(source_, arguments.overrides.tests.value_or(""), languages);
  problem = bare_problem(source_);
  add_samples(problem, samples);
  arguments.amend(problem);
}

void LooseFile::announce_samples() const {
  if (problem.cases.empty()) throw no_samples_error(source_, problem, samples);
  print_aside(samples_in_words(problem, samples) + "\n");
  print_warnings(problem.warnings());
}

// The source's own folder is left out, since editors and reports keep changing it.
std::vector<fs::path> LooseFile::files_to_watch() const {
  std::vector<fs::path> paths = samples.looked_in;
  paths.insert(paths.end(), samples.saved.begin(), samples.saved.end());
  paths.insert(paths.end(), samples.saved_besides.begin(), samples.saved_besides.end());
  for (const Sample& sample : samples.taken) {
    paths.insert(paths.end(), {sample.input, sample.input.parent_path()});
    paths.push_back(sample.answer.value_or(fs::path(sample.input).replace_extension(".out")));
  }
  const fs::path home = fs::absolute(source_).parent_path();
  std::erase_if(paths,
                [&](const fs::path& path) { return path.empty() || is_same_file(path, home); });
  return paths;
}

std::optional<fs::path> problem_around_file(const JudgingArguments& arguments) {
  if (arguments.overrides.tests) return std::nullopt;
  if (auto folder = enclosing_problem()) return folder;
  for (fs::path folder = fs::path(arguments.operands.back()).lexically_normal().parent_path();
       folder.has_filename() && folder.filename() != ".."; folder = folder.parent_path()) {
    if (is_problem_folder(folder)) return folder;
  }
  return std::nullopt;
}

}  // namespace judge
