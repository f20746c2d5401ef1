// Reads a problem of Library Checker where it lies. Each of its test cases becomes a recipe, and
// hash.json is their lock. The judge never writes into the folder.

#include "formats/format.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/yaml/document.h"
#include "formats/file_limits.h"
#include "formats/folder_boundary.h"
#include "formats/library_checker/info_file.h"
#include "formats/library_checker/templates.h"
#include "formats/native/settings.h"
#include "problem/case_recipe.h"

namespace judge {
namespace library_checker {
namespace {

// The repository's generate.py compiles with this standard.
constexpr const char* own_standard = "gnu++17";

// The repository keeps testlib.h and random.h in common/, usually two levels above a problem.
std::optional<fs::path> common_folder_above(const fs::path& problem_folder) {
  constexpr int most_levels = 3;
  fs::path above = fs::canonical(problem_folder);
  for (int level = 0; level < most_levels && !fs::exists(above / ".git"); ++level) {
    above = above.parent_path();
    fs::path common = above / "common";
    if (is_folder(common) && !fs::is_symlink(common)) return common;
  }
  return std::nullopt;
}

class FolderReader {
 public:
  explicit FolderReader(Problem& problem) : problem_(problem), boundary_(problem.folder) {
    std::vector<Diagnostic> warnings;
    info_ = read_info_file(file(info_file_name), warnings);
    problem.note_all(Severity::warning, warnings);
  }

  void read_settings() {
    problem_.title = info_.title.empty() ? problem_.name : info_.title;
    // The site allows 1 GiB of memory. It sets no limit on output, and some answers are large.
    problem_.limits = {info_.time_limit, mebibytes(1024), mebibytes(512)};
    problem_.cases_folder = "gen";
    if (fs::exists(problem_.folder / "task.md")) {
      problem_.statement = file("task.md");
      problem_.statement_text = statement_of_task(problem_.read_statement(mebibytes(1)), info_);
    }
    BuildSettings& building = problem_.building;
    building.for_own_programs["cpp"].standard = own_standard;
    building.made_headers = {{"params.h", Blob(parameters_header(info_))}};
    if (const auto common = common_folder_above(problem_.folder)) {
      building.shared_folders = {*common};
    }
    problem_.checkers = {{.path = program(info_.checker), .protocol = Protocol::testlib}};
    problem_.validators = {{.path = program(info_.verifier), .protocol = Protocol::testlib}};
  }

  void read_solutions() {
    problem_.reference = program("sol/correct.cpp");
    std::vector<SolutionEntry> entries = info_.solutions;
    if (std::ranges::count(entries, "correct.cpp", &SolutionEntry::name) == 0) {
      entries.insert(entries.begin(), {"correct.cpp", {.required = {Verdict::accepted}}});
    }
    for (const auto& [name, expectation, is_function] : entries) {
      KnownSolution solution{
          .path = program("sol" / name), .expectations = {expectation}, .standard = own_standard};
      if (is_function) solution.parts = grader_files();
      problem_.solutions.push_back(std::move(solution));
    }
    warn_of_unused_files("sol", ".cpp .py", "solutions");
  }

  void read_cases() {
    read_digests();
    add_group("examples", true);
    add_group("tests", false);
    problem_.score_tree = flat_score_tree(problem_, ScoreNode::Points::ignored);
    warn_of_unused_files("gen", ".cpp .in", "tests");
    for (const auto& [name, digest] : digests_) {
      if (names_.contains(fs::path(name).stem())) continue;
      problem_.note(
          Severity::fails_verify,
          {{lock_.string()},
           fmt::format("has a digest of {}, which info.toml does not make; run generate.py --dev",
                       name)});
    }
  }

 private:
  fs::path file(const fs::path& name) {
    boundary_.check(problem_.folder / name);
    return *used_.insert(problem_.folder / name).first;
  }

  fs::path program(const fs::path& name) {
    boundary_.check(problem_.folder / name.parent_path());
    boundary_.check_program(problem_.folder / name);
    return *used_.insert(problem_.folder / name).first;
  }

  std::vector<fs::path> grader_files() {
    std::vector<fs::path> files{program("grader/grader.cpp")};
    for (const fs::path& path : list_folder(problem_.folder / "grader")) {
      if (is_header(path)) files.push_back(program("grader" / path.filename()));
    }
    return files;
  }

  void warn_of_unused_files(const char* folder, std::string_view extensions, const char* table) {
    for (const fs::path& path : list_folder(problem_.folder / folder)) {
      if (used_.contains(path) || is_hidden(path) || !has_extension_among(path, extensions))
        continue;
      problem_.warn(
          {{path.string()}, fmt::format("is not used; list it in info.toml, under [[{}]]", table)});
    }
  }

  void read_digests() {
    if (!fs::exists(fs::symlink_status(lock_))) return;
    const YamlDocument document(file(lock_.filename()), most_settings_file_size);
    for (const auto& [name, digest] : document.root().entries()) {
      digests_[std::string(name.text())] = digest.text();
    }
  }

  // The statement shows the cases that are named example.
  void add_group(const std::string& group, bool is_sample) {
    const std::size_t count_before = problem_.cases.size();
    for (const TestEntry& entry : info_.tests) {
      if ((entry.name.stem() == "example") != is_sample) continue;
      for (int seed = 0; seed < entry.count; ++seed) {
        const std::string name = fmt::format("{}_{:02}", entry.name.stem().string(), seed);
        if (!names_.insert(name).second) {
          throw InputError(entry.place,
                           fmt::format("another entry also makes {}; rename one of them", name));
        }
        problem_.cases.push_back({.id = fmt::format("{}/{}", group, name),
                                  .group = problem_.groups.size(),
                                  .sample = is_sample,
                                  .recipe = recipe_for(entry, name, seed)});
      }
    }
    if (problem_.cases.size() > count_before) problem_.groups.push_back({.name = group});
  }

  std::shared_ptr<const CaseRecipe> recipe_for(const TestEntry& entry, const std::string& name,
                                               int seed) {
    CaseRecipe recipe{.tool = CaseRecipe::Tool::library_checker, .place = entry.place};
    const fs::path source = "gen" / entry.name;
    if (source.extension() == ".in") {
      recipe.input = Blob::file(file(source.parent_path() / (name + ".in")));
    } else {
      recipe.generator = {.path = program(source), .arguments = {std::to_string(seed)}};
    }
    if (digests_.contains(name + ".in") && digests_.contains(name + ".out")) {
      recipe.sha256 = {digests_.at(name + ".in"), digests_.at(name + ".out")};
    }
    return std::make_shared<CaseRecipe>(std::move(recipe));
  }

  Problem& problem_;
  FolderBoundary boundary_;
  std::set<fs::path> used_;
  Info info_;
  fs::path lock_ = problem_.folder / "hash.json";
  std::map<std::string, std::string> digests_;  // The key is a file's name, such as random_00.in.
  std::set<std::string> names_;                 // These are the cases' names.
};

void read_folder(Problem& problem, bool with_cases) {
  FolderReader reader(problem);
  reader.read_settings();
  reader.read_solutions();
  if (with_cases) reader.read_cases();
}

// A problem of another format may have an info.toml for some other purpose.
bool has_info_file(const fs::path& folder) {
  return is_file(folder / info_file_name) && !settings_file_in(folder);
}

[[noreturn]] void refuse_to_store(const Problem& problem) {
  throw InputError({problem.folder.string()},
                   "is a Library Checker problem, which the judge does not change; put a new input "
                   "in gen/, and list it in info.toml");
}

}  // namespace
}  // namespace library_checker

const Format library_checker_format{
    .marks = library_checker::has_info_file,
    .owns = library_checker::has_info_file,
    .read = library_checker::read_folder,
    .blank_case =
        [](const Problem& problem, const std::string& group) {
          return Case{.group = problem.index_of_group(group)};
        },
    .check_storable = [](const Problem& problem, const std::string&,
                         const std::string&) { library_checker::refuse_to_store(problem); },
    .add_cases = [](const Problem& problem, const std::string&, const std::vector<NewCase>&,
                    // NOLINTNEXTLINE(performance-unnecessary-value-param): Format fixes the type.
                    IdsByInput) -> std::vector<StoredCase> {
      library_checker::refuse_to_store(problem);
    },
    .keeps_answer_bytes = [](const CaseSettings&) { return true; }};

}  // namespace judge
