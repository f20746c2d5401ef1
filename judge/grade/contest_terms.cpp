#include "grade/contest_terms.h"

#include <fmt/format.h>

#include <algorithm>

#include "compile/program_folder.h"

namespace judge {

const Language* language_under_terms(const Problem& problem, const fs::path& program,
                                     const Catalog& languages) {
  const auto is_capital_c = [](const NamedBlob& file) { return file.name.ends_with(".C"); };
  const Language* language = language_of_program(program, languages);
  if (!problem.terms.has_own_toolchains || (language != nullptr && language->id != "c")) {
    return language;
  }
  return std::ranges::any_of(files_of_program(program, problem.folder), is_capital_c)
             ? &languages.named("cpp")
             : language;
}

const Language& runtime_under_terms(const Problem& problem, const fs::path& solution,
                                    const Language& language, const SourceAccess& access,
                                    Builder& builder) {
  if (!problem.terms.has_own_toolchains || language.id != "python") return language;
  // The format has NumPy as a language of its own, which is CPython.
  const auto names_numpy = [](const NamedBlob& file) {
    return contains(file.content.head(mebibytes(1).count), "numpy");
  };
  if (std::ranges::any_of(files_of_program(solution, problem.folder), names_numpy)) return language;
  const Language& pypy = builder.languages().named("pypy");
  try {
    // A contest's PyPy may know newer syntax than the one here.
    return builder.build_file(solution, pypy, access, {}).program ? pypy : language;
  } catch (const MissingToolchain&) {
    return language;
  }
}

Build build_under_terms(const Problem& problem, const fs::path& program, const Language& language,
                        const SourceAccess& access, BuildGoal goal, Builder& builder) {
  goal.compiling = problem.terms.compiling;
  if (problem.terms.has_own_toolchains && goal.options.standard.empty() &&
      std::ranges::count(language.flags, "-std=gnu++20") > 0) {
    BuildGoal newer = goal;
    newer.options.standard = "gnu++23";
    try {
      return builder.build_file(program, language, access, newer);
    } catch (const InputError&) {
      // The compiler does not know that standard. Any other cause comes up again below.
    }
  }
  return builder.build_file(program, language, access, goal);
}

std::string breach_of_terms(const Problem& problem, const fs::path& solution,
                            const Language& language) {
  const ContestTerms& terms = problem.terms;
  const std::string id = language.id == "pypy" ? "python" : language.id;
  if (!terms.languages.empty() && std::ranges::count(terms.languages, id) == 0) {
    return fmt::format("the problem takes no solution in {}; its languages are {}\n", language.name,
                       join(terms.languages, ", "));
  }
  if (!terms.code) return "";
  Bytes size;
  for (const NamedBlob& file : files_of_program(solution, problem.folder)) {
    size = size + file.content.stored_size();
  }
  if (size <= *terms.code) return "";
  return fmt::format("the source is {}, over the problem's code limit of {}\n", format_bytes(size),
                     format_bytes(*terms.code));
}

}  // namespace judge
