#include "authoring/changed_problems.h"

#include <algorithm>
#include <map>
#include <set>

#include "compile/crates.h"
#include "compile/program_folder.h"
#include "compile/scripted.h"
#include "formats/load.h"
#include "formats/native/lock_file.h"
#include "grade/building.h"
#include "grade/reference.h"
#include "languages/captures.h"
#include "problem/case_recipe.h"

namespace judge {
namespace {

// Linux gives up on a path after the same number of links.
constexpr int most_links_on_a_way = 40;

bool has_word(std::string_view text, std::string_view word) {
  for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_identifier_char(text[at - 1])) &&
        (end >= text.size() || !is_identifier_char(text[end]))) {
      return true;
    }
  }
  return false;
}

// Decides whether one problem has changed. It looks at the user's language file, then at the
// problem's folder, then at every file that the problem's programs reach. When in doubt it says
// yes, since a needless `verify` costs only time.
class ChangeFinder {
 public:
  ChangeFinder(const GitChanges& changes, Builder& builder)
      : changes_(changes), builder_(builder), languages_(builder.languages()) {}

  bool has_changed(const Submission& own) {
    return has_changed_language_file() ||
           reaches_a_change(own.path, languages_.choose(own.language, own.path), own.access);
  }

  bool has_changed(const fs::path& folder, const std::vector<fs::path>& include_folders) {
    if (has_changed_language_file() || differs(folder, Ignored::passed_over)) return true;
    Problem problem;
    try {
      problem = load_problem(folder);
    } catch (const InputError&) {
      // Loading reads only the folder. If all of it is tracked and unchanged, the error is not new.
      return differs(folder, Ignored::counted);
    }
    problem.building.include_folders = include_folders;
    const fs::path cases = problem.cases_folder.empty() ? "" : *problem.cases_folder.begin();
    for (const fs::path& name :
         {cases, fs::path("problem.yaml"), fs::path("problem.yml"), fs::path(lock_file_name)}) {
      if (!name.empty() && fs::exists(folder / name) && differs(folder / name, Ignored::counted)) {
        return true;
      }
    }
    return has_changed_program(problem);
  }

 private:
  // Whether the files in a folder that git ignores, such as a build's, count as changes.
  enum class Ignored : char { passed_over, counted };

  bool has_changed_language_file() const {
    const fs::path settings = users_language_file();
    return !settings.empty() && has_change_at(settings);
  }

  // Unlike differs(), this takes a file outside the work tree for unchanged.
  bool has_change_at(const fs::path& path) const {
    const std::optional<fs::path> real = by_unchanged_links(path, most_links_on_a_way);
    return !real || changes_.has_change_within(*real);
  }

  // A language's entry may name a tool of this repository, or show it a library by `needs`.
  bool has_changed_toolchain(const Language& language) {
    const auto has_changed = [&](const std::string& path) {
      return path.starts_with('/') &&
             (has_change_at(path) || (is_within(fs::weakly_canonical(path), changes_.top()) &&
                                      differs(path, Ignored::counted)));
    };
    return std::ranges::any_of(language.tools, has_changed) ||
           std::ranges::any_of(language.needs, has_changed);
  }

  // A source's origins are real paths, so they do not show a link to an include folder.
  bool has_relinked_library(const Language& language, const SourceAccess& access) const {
    std::vector<fs::path> folders = folders_in_path_variables(language);
    folders.insert(folders.end(), language.include.begin(), language.include.end());
    folders.insert(folders.end(), access.include_folders.begin(), access.include_folders.end());
    return std::ranges::any_of(folders, [&](const fs::path& folder) {
      return !by_unchanged_links(folder, most_links_on_a_way);
    });
  }

  // Returns the real path, or nothing if it is reached through a link of the work tree that has
  // changed.
  std::optional<fs::path> by_unchanged_links(const fs::path& path, int links_left) const {
    fs::path real;
    for (const fs::path& part : fs::absolute(path)) {
      if (part.empty() || part == ".") continue;
      real = part == ".." ? real.parent_path() : real / part;
      if (std::error_code missing; !fs::is_symlink(real, missing)) continue;
      if (links_left == 0 || (is_within(real, changes_.top()) && !changes_.is_unchanged(real))) {
        return std::nullopt;
      }
      const auto target =
          by_unchanged_links(real.parent_path() / fs::read_symlink(real), links_left - 1);
      if (!target) return std::nullopt;
      real = *target;
    }
    return real;
  }

  // Whether a file has changed, or anything in a folder, including what the folder's links lead to.
  bool differs(const fs::path& path, Ignored ignored) {
    const std::optional<fs::path> real = by_unchanged_links(path, most_links_on_a_way);
    if (!real || changes_.has_change_within(*real)) return true;
    if (!is_folder(*real)) return !changes_.is_unchanged(*real);
    if (!is_within(*real, changes_.top())) return true;
    if (!folders_seen_.emplace(*real, ignored).second) return false;
    return std::ranges::any_of(list_folder(*real), [&](const fs::path& inner) {
      if (is_hidden(inner) || is_left_by_a_tool(inner.filename())) return false;
      const bool leads_on =
          is_folder(inner) || (fs::is_symlink(inner) && changes_.is_unchanged(inner));
      return (ignored == Ignored::counted || leads_on) && differs(inner, ignored);
    });
  }

  // A deleted file is no longer reached, so the only sign that the program used it is its name in a
  // source, or an import whose name the source computes.
  bool names_a_deleted_file(const Source& source, const Language& language) const {
    Words names;
    bool has_lost_a_module = false;
    for (const fs::path& file : changes_.deleted()) {
      names.push_back(file.filename());
      if (language.includes || !is_source_in(language, file)) continue;
      has_lost_a_module = true;
      const bool is_package =
          std::ranges::count(language.package_files, file.filename().string()) > 0;
      names.push_back(is_package ? file.parent_path().filename() : file.stem());
    }
    // The original files are read, because the includes in `source.text` have been renamed.
    return !names.empty() && std::ranges::any_of(source.origins, [&](const fs::path& file) {
      const std::string text = is_file(file) ? Blob::file(file).read_all() : "";
      return (has_lost_a_module && !captures_of(language.computed_imports, text).empty()) ||
             std::ranges::any_of(names, [&](const auto& name) { return has_word(text, name); });
    });
  }

  bool uses_a_changed_crate(const Source& source, const Language& language) {
    if (source.manifests.empty()) return false;
    const std::optional<LocalCrates> crates =
        local_crates_of(source, *builder_.toolchain_of(language), builder_.results());
    if (!crates) return true;
    const auto has_lost_a_file = [&](const fs::path& folder) {
      const fs::path real = fs::weakly_canonical(folder);
      return std::ranges::any_of(changes_.deleted(),
                                 [&](const fs::path& file) { return is_within(file, real); });
    };
    return std::ranges::any_of(crates->folders, has_lost_a_file) ||
           std::ranges::any_of(crates->files, [&](const fs::path& file) {
             return differs(file, Ignored::counted);
           });
  }

  bool reaches_a_change(const fs::path& program, const std::optional<Language>& language,
                        const SourceAccess& access) {
    if (differs(program, Ignored::counted)) return true;
    if (!language || has_scripts(program)) return false;
    if (has_changed_toolchain(*language) || has_relinked_library(*language, access)) return true;
    try {
      const Source source = read_source(program, *language, access);
      const auto has_changed = [&](const fs::path& file) {
        return differs(file, Ignored::counted);
      };
      return std::ranges::any_of(source.origins, has_changed) ||
             names_a_deleted_file(source, *language) || uses_a_changed_crate(source, *language);
    } catch (const MissingToolchain&) {
      return true;
    } catch (const InputError&) {
      return true;
    }
  }

  bool has_changed_solution(const Problem& problem, const KnownSolution& solution) {
    const auto named = std::ranges::find(languages_.all(), solution.language, &Language::id);
    const std::optional<Language> language =
        named != languages_.all().end()
            ? *named
            : language_under(problem.building.for_solutions, solution.path, languages_);
    if (!language) return differs(solution.path, Ignored::counted);
    Submission submission = own_submission(solution.path);
    submission.access.entry = solution.entry;
    submission.access.include_folders = problem.building.include_folders;
    return reaches_a_change(solution.path, language, access_for(problem, submission, *language));
  }

  bool has_changed_program(const Problem& problem) {
    if (problem.reference && has_changed_solution(problem, reference_of(problem))) return true;
    for (const KnownSolution& solution : problem.solutions) {
      if (has_changed_solution(problem, solution)) return true;
    }
    std::map<fs::path, SourceAccess> own;
    const auto add = [&](const std::optional<ProblemProgram>& program) {
      if (program) own.emplace(program->path, access_for_own_program(problem, *program));
    };
    std::ranges::for_each(problem.validators, add);
    std::ranges::for_each(problem.checkers, add);
    add(problem.interactor);
    add(problem.generator);
    for (const Case& test : problem.cases) {
      if (!test.recipe) continue;
      add(test.recipe->generator);
      if (!test.recipe->solution.empty()) add(ProblemProgram{.path = test.recipe->solution});
    }
    return std::ranges::any_of(own, [&](const auto& program) {
      const auto& [path, access] = program;
      return reaches_a_change(
          path, language_under(problem.building.for_own_programs, path, languages_), access);
    });
  }

  const GitChanges& changes_;
  Builder& builder_;
  const Catalog& languages_;
  std::set<std::pair<fs::path, Ignored>> folders_seen_;  // Links may form a cycle.
};

}  // namespace

bool ChangesSince::reach_problem(const fs::path& folder, const fs::path& owner,
                                 const std::vector<fs::path>& include_folders) {
  return ChangeFinder(changes_around(owner), builder_).has_changed(folder, include_folders);
}

bool ChangesSince::reach(const Submission& program) {
  const GitChanges& changes = changes_around(fs::absolute(program.path).parent_path());
  return ChangeFinder(changes, builder_).has_changed(program);
}

const GitChanges& ChangesSince::changes_around(const fs::path& folder) {
  const fs::path top = work_tree_for(folder);
  return by_work_tree_.try_emplace(top, top, revision_).first->second;
}

}  // namespace judge
