#include "grade/building.h"

#include <fmt/format.h>

#include <algorithm>

#include "compile/program_folder.h"
#include "languages/plan.h"
#include "languages/python/imports.h"

namespace judge {
namespace {

// A problem that names Python means PyPy too, and one that names C++ means any compiler of it.
Words names_of(const Language& language) { return {language.id, std::string(folder_of(language))}; }

ToolchainSettings settings_for(const Toolchains& toolchains, const Language& language) {
  for (const std::string& name : names_of(language)) {
    if (toolchains.contains(name)) return toolchains.at(name);
  }
  return {};
}

}  // namespace

std::optional<Language> language_under(const Toolchains& toolchains, const fs::path& program,
                                       const Catalog& languages) {
  const Language* found = language_of_program(program, [&](const fs::path& file) {
    for (const auto& [id, settings] : toolchains) {
      for (const std::string& taken : settings.extensions) {
        if (taken == file.extension() || taken == extension_of(file)) return &languages.named(id);
      }
    }
    return languages.of_file(file);
  });
  if (found == nullptr) return std::nullopt;
  Language language = *found;
  const Words more = settings_for(toolchains, language).extensions;
  language.extensions.insert(language.extensions.end(), more.begin(), more.end());
  return language;
}

Language runtime_for(const Problem& problem, const fs::path& solution, const Language& language,
                     const SourceAccess& access, Builder& builder) {
  for (const auto& [id, settings] : problem.building.for_solutions) {
    if (settings.stands_in_for != language.id) continue;
    const Source source = read_source(solution, language, access);
    bool needs_it = imports_module(source.text, settings.missing_module);
    for (const NamedBlob& file : source.companions) {
      needs_it = needs_it || (is_source_in(language, file.name) &&
                              imports_module(file.content.read_all(), settings.missing_module));
    }
    const Language& other = builder.languages().named(id);
    try {
      // A contest's PyPy may know newer syntax than the one here.
      if (!needs_it && builder.build_file(solution, other, access, {}).program) return other;
    } catch (const MissingToolchain&) {
      // The report names the language that was used.
    }
  }
  return language;
}

void add_shared_headers(const Problem& problem, SourceAccess& access) {
  const std::vector<fs::path>& shared = problem.building.shared_folders;
  access.include_folders.insert(access.include_folders.begin(), shared.begin(), shared.end());
  access.made_headers = problem.building.made_headers;
}

SourceAccess access_for_own_program(const Problem& problem) {
  SourceAccess access{.problem_folder = problem.folder,
                      .is_the_problems_own = true,
                      .include_folders = problem.building.include_folders,
                      .constants = problem.building.constants};
  add_shared_headers(problem, access);
  return access;
}

SourceAccess access_for_own_program(const Problem& problem, const ProblemProgram& program) {
  SourceAccess access = access_for_own_program(problem);
  access.parts = program.parts;
  if (!program.parts.empty()) access.entry = program.path.filename();
  return access;
}

std::vector<fs::path> closed_to_solutions(const Problem& problem, bool ships_with_it) {
  std::vector<fs::path> closed;
  if (problem.reference) closed.push_back(*problem.reference);
  for (const KnownSolution& solution : problem.solutions) closed.push_back(solution.path);
  if (ships_with_it) return closed;
  closed.insert(closed.end(), {problem.folder / "submissions", problem.folder / "generators"});
  if (!problem.cases_folder.empty()) closed.push_back(problem.folder / problem.cases_folder);
  for (const ProblemProgram& program : problem.validators) closed.push_back(program.path);
  for (const ProblemProgram& program : problem.checkers) closed.push_back(program.path);
  if (problem.interactor) closed.push_back(problem.interactor->path);
  if (problem.generator) closed.push_back(problem.generator->path);
  return closed;
}

Build build_under(const Problem& problem, const Toolchains& toolchains, const fs::path& program,
                  const Language& language, const SourceAccess& access, BuildGoal goal,
                  Builder& builder) {
  const ToolchainSettings settings = settings_for(toolchains, language);
  goal.compiling = problem.building.compiling;
  goal.extra_flags = settings.extra_flags;
  // If the user's language file has replaced the flags, that counts as the user's choice of a
  // standard.
  if (!settings.standard.empty() && goal.options.standard.empty() &&
      std::ranges::count(language.flags, "-std=gnu++20") > 0) {
    BuildGoal newer = goal;
    newer.options.standard = settings.standard;
    try {
      return builder.build_file(program, language, access, newer);
    } catch (const InputError&) {
      // The compiler does not know that standard. Any other cause comes up again below.
    }
  }
  return builder.build_file(program, language, access, goal);
}

fs::path overlay_for(const Problem& problem, const Language& language) {
  Words names = names_of(language);
  names.emplace_back("default");
  for (const std::string& name : names) {
    if (problem.building.overlays.contains(name)) return problem.building.overlays.at(name);
  }
  return {};
}

std::string refusal_of(const Problem& problem, const fs::path& solution, const Language& language) {
  const BuildSettings& settings = problem.building;
  const Words names = names_of(language);
  if (!settings.languages.empty() &&
      std::ranges::find_first_of(names, settings.languages) == names.end()) {
    return fmt::format("the problem takes no solution in {}; its languages are {}\n", language.name,
                       join(settings.languages, ", "));
  }
  if (!settings.largest_code) return "";
  Bytes size;
  for (const NamedBlob& file : files_of_program(solution, problem.folder)) {
    size = size + file.content.stored_size();
  }
  if (size <= *settings.largest_code) return "";
  return fmt::format("the source is {}, over the problem's code limit of {}\n", format_bytes(size),
                     format_bytes(*settings.largest_code));
}

}  // namespace judge
