// Reads an ICPC problem package in place, in the legacy version or in 2025-09. Four steps fill in
// the `Problem`, in this order:
//
//   metadata.h      problem.yaml: the version, the kind of problem and the limits
//   programs.h      the input validators, and the output validator or interactor
//   data_folder.h   the cases and groups under data/, with their scoring (scoring.h)
//   submissions.h   the known solutions, and the result that each must get
//
// Real packages bend the format, so a file that cannot be used is a warning (package_files.h),
// unless going on without it would give wrong verdicts.

#include "formats/format.h"

#include <algorithm>

#include "formats/file_limits.h"
#include "formats/icpc/case_adder.h"
#include "formats/icpc/case_settings.h"
#include "formats/icpc/data_folder.h"
#include "formats/icpc/generators_file.h"
#include "formats/icpc/metadata.h"
#include "formats/icpc/programs.h"
#include "formats/icpc/submissions.h"

namespace judge {
namespace {

void read_package(Problem& problem, bool with_cases) {
  problem.cases_folder = "data/secret";
  problem.terms.forgives_missing_tools = true;
  using namespace icpc;
  PackageFiles files(problem);
  const Metadata metadata = read_metadata(files, problem);
  find_package_programs(files, metadata, problem);
  if (with_cases) read_data_folder(files, metadata, problem);
  find_submissions(files, metadata, problem);
}

bool has_case_folders(const fs::path& folder) {
  return is_folder(folder / "data/secret") || is_folder(folder / "data/sample");
}

// Recognises a package with no data/ folder, whose cases may be yet to be generated.
bool has_marks_of_a_package(const fs::path& folder) {
  std::error_code missing;
  for (const char* name : {"problem_statement", "input_validators", "input_format_validators",
                           icpc::generators_file_name}) {
    if (fs::exists(folder / name, missing)) return true;
  }
  try {
    FolderBoundary(folder).check(folder / "problem.yaml");
    const YamlDocument settings(folder / "problem.yaml", most_settings_file_size);
    return std::ranges::any_of(
        split_words("problem_format_version uuid validation validator_flags license rights_owner"),
        [&](const std::string& key) { return settings.root().find(key).has_value(); });
  } catch (const InputError&) {
    // The native reader will report what is wrong with the file.
    return false;
  }
}

bool has_data_in_place_of_tests(const fs::path& folder) {
  return !is_folder(folder / "tests") &&
         (is_folder(folder / "data") || has_marks_of_a_package(folder));
}

void check_package_takes(const Problem& problem, const std::string& group, const std::string&) {
  if (icpc::has_generators_file(problem.folder)) {
    throw InputError({(problem.folder / icpc::generators_file_name).string()},
                     "lists the package's cases, and `bt generate` would remove any other; add the "
                     "case to this file");
  }
  icpc::add_pairs(problem, group, {}, {});  // With no cases, this only checks the group.
}

}  // namespace

const Format icpc_format{.marks = has_case_folders,
                         .owns = has_data_in_place_of_tests,
                         .read = read_package,
                         .blank_case = icpc::blank_case,
                         .check_storable = check_package_takes,
                         .add_cases = icpc::add_pairs,
                         .keeps_answer_bytes = icpc::do_spaces_matter,
                         .side_files =
                             ".desc .hint .yaml .interaction .out .files .png .jpg .jpeg .svg "
                             ".in.statement .ans.statement"};

}  // namespace judge
