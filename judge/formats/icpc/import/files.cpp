#include "formats/icpc/import/files.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "formats/icpc/package_files.h"
#include "formats/import/tex_statement.h"
#include "formats/verdict_folders.h"

namespace judge {
namespace {

// Returns the native folder under submissions/ for this expectation, or "" if none means the same.
std::string folder_for_expectation(const Expectation& expectation) {
  if (expectation.is_partial) return std::string(partial_folder);
  if (expectation.permitted == std::vector{Verdict::accepted}) return "accepted";
  // Each ICPC folder that this gives is a native one too.
  return folder_for_verdicts(expectation.required, Dialect::icpc);
}

std::string native_extension(const fs::path& source) {
  if (source.extension() == ".C") return ".cpp";
  return source.extension() == ".py3" ? ".py" : source.extension().native();
}

class IcpcFileCopier {
 public:
  IcpcFileCopier(const Problem& package, Draft& draft) : package_(package), draft_(draft) {}

  std::set<fs::path> copy_all(const FlatGroups& groups) {
    if (package_.statement) add_statement(*package_.statement);
    for (const ProblemProgram& checker : package_.checkers) {
      if (draft_.problem.checkers.empty()) {
        draft_.problem.checkers = {
            program(checker, "checker", groups.arguments, groups.full_points)};
      } else {
        set_aside(checker.path, "a native problem has one checker");
      }
    }
    if (package_.interactor) {
      draft_.problem.interactor =
          program(*package_.interactor, "interactor", groups.arguments, groups.full_points);
    }
    for (const ProblemProgram& validator : package_.validators) add_validator(validator);
    for (const KnownSolution& solution : package_.solutions) add_solution(solution);
    return used_;
  }

 private:
  Blob with_constants(const fs::path& file) {
    used_.insert(file);
    if (package_.building.constants.empty()) return Blob::file(file);
    const std::string text = read_file(file, mebibytes(64));
    const std::string filled = substitute(text, package_.building.constants);
    return filled == text ? Blob::file(file) : Blob(filled);
  }

  // A folder that holds one file is replaced by that file.
  fs::path unwrapped(const fs::path& path) {
    const std::vector<fs::path> inner = files_.files_under(path);
    return inner.size() == 1 && inner.front().has_extension() ? inner.front() : path;
  }

  fs::path copy(const fs::path& from, const fs::path& to) {
    if (!is_folder(from)) return draft_.add_file(to, with_constants(from));
    for (const fs::path& file : files_.files_under(from)) {
      draft_.add_file(to / file.lexically_relative(from), with_constants(file));
    }
    return to;
  }

  void set_aside(const fs::path& path, std::string_view reason) {
    const fs::path name = unjudged_folder / path.parent_path().filename() / path.filename();
    draft_.omit(fmt::format("{} is kept but not run: {}", copy(path, name).native(), reason));
  }

  // Headers beside a program go where the programs of a native problem look for them.
  void add_headers_beside(const fs::path& source, const fs::path& folder) {
    for (const fs::path& file : files_.entries(source.parent_path())) {
      const std::string name = folder / file.filename();
      if (is_header(file) && !is_folder(file) &&
          std::ranges::count(draft_.files, name, &NamedBlob::name) == 0) {
        copy(file, name);
      }
    }
  }

  ProblemProgram program(const ProblemProgram& original, const std::string& name,
                         const std::vector<std::string>& arguments,
                         std::optional<double> full_points = {}) {
    if (!original.obstacle.empty())
      draft_.omit(fmt::format("The {} needs rewriting: {}", name, original.obstacle));
    const fs::path source = unwrapped(original.path);
    if (!is_folder(source)) add_headers_beside(source, "");
    return {.path = copy(source, is_folder(source) ? name : name + native_extension(source)),
            .protocol = original.protocol,
            .arguments = arguments,
            .full_points = full_points};
  }

  void add_validator(const ProblemProgram& validator) {
    const auto arguments_for = [&](const Case& test) {
      const CaseSettings& settings = package_.settings_of(test);
      const auto own = settings.arguments_by_validator.find(validator.path.stem());
      return own == settings.arguments_by_validator.end() ? settings.validator_arguments
                                                          : own->second;
    };
    const std::vector<std::string> arguments = arguments_for(package_.cases.back());
    std::vector<ProblemProgram>& validators = draft_.problem.validators;
    if (!validator.obstacle.empty()) {
      set_aside(validator.path, validator.obstacle);
    } else if (has_extension_among(validator.path, ".ctd .viva")) {
      set_aside(validator.path, "it needs an interpreter of its own");
    } else if (std::ranges::any_of(package_.cases, [&](const Case& test) {
                 return arguments_for(test) != arguments;
               })) {
      set_aside(validator.path, "its arguments differ from case to case");
    } else {
      const std::string number = validators.empty() ? "" : std::to_string(validators.size() + 1);
      validators.push_back(program(validator, "validator" + number, arguments));
    }
  }

  void add_solution(const KnownSolution& solution) {
    const fs::path source = unwrapped(solution.path);
    const std::string folder = folder_for_expectation(solution.expectations.front());
    if (!solution.obstacle.empty()) return set_aside(solution.path, solution.obstacle);
    if (is_folder(source)) return set_aside(source, "a native solution is one file");
    if (folder.empty()) return set_aside(source, "no one verdict is expected of it");
    const Expectation& first = solution.expectations.front();
    if (solution.expectations.size() > 1 || first.score || !first.message.empty()) {
      draft_.omit("The finer rules in submissions.yaml");
    }
    if (folder == "run_time_error") {
      draft_.omit(
          "ICPC counts running out of memory as a run-time error; move any solution that "
          "does so to submissions/memory_limit_exceeded/");
    }
    const bool is_reference = solution.path == package_.reference;
    const fs::path home = is_reference ? "" : fs::path("submissions") / folder;
    const std::string stem = is_reference ? "reference" : solution.path.stem();
    add_headers_beside(source, home);
    copy(source, home / (stem + native_extension(source)));
  }

  void add_statement(const fs::path& statement) {
    const auto take = [&](const std::string& name) -> std::optional<fs::path> {
      fs::path file = statement.parent_path() / name;
      if (!files_.is_usable(file) || is_folder(file)) return std::nullopt;
      used_.insert(file);
      return file;
    };
    const std::string text = with_constants(statement).head(mebibytes(4).count);
    if (extension_of(statement) == ".tex") {
      add_tex_statement(clean_text(text), take, draft_);
    } else {
      copy(statement, "statement" + extension_of(statement));
      for (const fs::path& file : files_.entries(statement.parent_path())) {
        if (has_extension_among(file, ".png .jpg .jpeg .gif .svg") &&
            contains(text, file.filename().native()) && take(file.filename())) {
          copy(file, file.filename());
        }
      }
    }
  }

  const Problem& package_;
  Draft& draft_;
  std::set<fs::path> used_;
  // This scratch problem absorbs the warnings, which loading has given already.
  Problem walked_{.folder = package_.folder};
  icpc::PackageFiles files_{walked_};
};

}  // namespace

std::set<fs::path> add_icpc_files(const Problem& package, const FlatGroups& groups, Draft& draft) {
  return IcpcFileCopier(package, draft).copy_all(groups);
}

}  // namespace judge
