#include "grade/memory/digests.h"

#include <fmt/format.h>

#include <functional>

#include "compile/program_folder.h"
#include "compile/scripted.h"
#include "grade/building.h"
#include "grade/compare/override.h"

namespace judge {
namespace {

std::string exact_words(const std::optional<double>& number) {
  return number ? fmt::format("{}", *number) : "none";
}

void add_words(Fingerprint& digest, std::string_view label, const Words& words) {
  for (const std::string& word : words) digest.add(label, word);
}

void add_files(Fingerprint& digest, std::string_view label, const std::vector<NamedBlob>& files) {
  for (const auto& [name, content] : files) digest.add(label, name).add("content", content);
}

void add_comparison(Fingerprint& digest, const Comparison& comparison) {
  const auto& [mode, absolute_tolerance, relative_tolerance, ignore_case, depth] = comparison;
  digest.add("comparison",
             fmt::format("{} {} {} {} {}", static_cast<int>(mode), exact_words(absolute_tolerance),
                         exact_words(relative_tolerance), ignore_case, depth));
}

void add_signature(Fingerprint& digest, const Function& function) {
  const auto& [class_name, name, returns, parameters, answer, is_answer_cut, methods] = function;
  digest.add("function", fmt::format("{} {} {} {} {}", class_name, name, type_name(returns),
                                     answer.value_or(SIZE_MAX), is_answer_cut));
  for (const auto& [parameter, type] : parameters) digest.add(parameter, type_name(type));
  if (!methods) return;
  for (const Function& method : *methods) add_signature(digest, method);
}

void add_own_program(Fingerprint& digest, std::string_view role, const ProblemProgram& program,
                     const Problem& problem, const Catalog& languages) {
  digest.add(role, fmt::format("{} {}", static_cast<int>(program.protocol),
                               exact_words(program.full_points)));
  add_words(digest, "argument", program.arguments);
  const auto language = language_under(problem.building.for_own_programs, program.path, languages);
  if (language && !has_scripts(program.path)) {
    add_source(digest, program.path, *language, access_for_own_program(problem, program));
  } else {
    add_files(digest, "file", files_of_program(program.path, problem.folder));
  }
}

void add_build_settings(Fingerprint& digest, const Problem& problem) {
  // What a program takes from the unused folders and headers is in its source, and a submission's
  // stamp has the user's standard.
  [[maybe_unused]] const auto& [for_solutions, for_own_programs, overlays, constants, compiling,
                                largest_code, languages, shared_folders, made_headers,
                                include_folders, users_standard] = problem.building;
  for (const Toolchains* toolchains : {&for_solutions, &for_own_programs}) {
    digest.add("toolchains", std::to_string(toolchains->size()));
    for (const auto& [language, settings] : *toolchains) {
      const auto& [extra_flags, extensions, standard, stands_in_for, missing_module] = settings;
      add_words(digest, "toolchain", {language, standard, stands_in_for, missing_module});
      add_words(digest, "flag", extra_flags);
      add_words(digest, "extension", extensions);
    }
  }
  for (const auto& [language, folder] : overlays) {
    add_files(digest.add("overlay", language), "file", files_of_program(folder, problem.folder));
  }
  for (const auto& [name, value] : constants) digest.add(name, value);
  add_words(digest, "language", languages);
  digest.add("code", std::to_string(largest_code.value_or(Bytes()).count));
  const auto& [time, memory] = compiling;
  digest.add("compiling", fmt::format("{} {}", time.count(), memory.count));
}

}  // namespace

std::string digest_of_data(const Data& data) {
  const auto& [bytes, form] = data;
  return digest_of_bytes(bytes) + (form == Data::Form::wire ? "w" : "t");
}

std::string CaseDigests::of(const Case& test) const {
  const auto read = [&] { return digest_of_data(test.input) + digest_of_data(test.output); };
  const Case* first = problem_.cases.data();
  // Another case may later lie at the address of one that is not the problem's.
  const bool is_own =
      !std::less()(&test, first) && std::less()(&test, first + problem_.cases.size());
  return is_own ? known_.of(&test, read) : read();
}

void add_function(Fingerprint& digest, const std::optional<Function>& function) {
  if (function) add_signature(digest, *function);
}

void add_way_of_judging(Fingerprint& digest, const Problem& problem, const Case& test) {
  // The unused fields are for validators and generators, which have keys of their own.
  [[maybe_unused]] const auto& [comparison, checker_arguments, validator_arguments, files,
                                solution_arguments, input, arguments_by_validator,
                                generator_arguments, group, pass, feedback] =
      problem.settings_of(test);
  add_comparison(digest, comparison_for(problem, test));
  add_words(digest, "checker argument", checker_arguments);
  add_words(digest, "solution argument", solution_arguments);
  add_files(digest, "file", files);
  add_files(digest, "feedback", feedback);
  const auto& [input_file, output_file] = problem.io;
  digest.add("input file", input_file).add("output file", output_file);
  digest.add("passes", fmt::format("{} {} {}", pass, problem.passes,
                                   problem.interactive_passes.value_or(-1)));
  add_function(digest, problem.function);
}

void add_reading_of_runs(Fingerprint& digest, const Language& language) {
  add_words(digest, "out of memory", language.out_of_memory);
  add_words(digest, "uncaught", language.uncaught);
  add_words(digest, "thread crash", language.thread_crash);
  digest.add("crash cause", language.crash_cause).add("crash line", language.crash_line);
}

void add_score_tree(Fingerprint& digest, const ScoreNode& node) {
  const auto& [name, parts, group, combine, passes, stops_at_failure, names_worst_failure, counts,
               most, required, required_groups, points, counts_part_shares, accepted_score,
               rejected_score, most_for_a_case, least_for_a_case] = node;
  digest.add("node", name);
  digest.add("rule", fmt::format("{} {} {} {} {} {} {} {}", parts.size(), group.value_or(SIZE_MAX),
                                 static_cast<int>(combine), static_cast<int>(passes),
                                 stops_at_failure, names_worst_failure, counts, most));
  digest.add("cases", fmt::format("{} {} {} {} {} {}", static_cast<int>(points), counts_part_shares,
                                  exact_words(accepted_score), rejected_score, most_for_a_case,
                                  least_for_a_case));
  add_words(digest, "requires", required);
  for (const std::size_t index : required_groups) digest.add("needs", std::to_string(index));
  for (const ScoreNode& part : parts) add_score_tree(digest, part);
}

void add_source(Fingerprint& digest, const fs::path& path, const Language& language,
                const SourceAccess& access) {
  const Source source = read_source(path, language, access);
  digest.add("language", language.id).add("source", source.text);
  digest.add("objection", source.objection);
  add_files(digest, "companion", source.companions);
  add_files(digest, "data", source.data_files);
}

std::string problem_version(const Problem& problem, const Catalog& languages) {
  Fingerprint version;
  for (const Group& group : problem.groups) version.add(group.name, exact_words(group.points));
  add_score_tree(version, problem.score_tree);
  const CaseDigests digests(problem);
  for (const Case& test : problem.cases) {
    version.add(test.id, digests.of(test)).add("group", std::to_string(test.group));
    add_way_of_judging(version, problem, test);
  }
  for (const ProblemProgram& checker : problem.checkers) {
    add_own_program(version, "checker", checker, problem, languages);
  }
  if (problem.interactor) {
    add_own_program(version, "interactor", *problem.interactor, problem, languages);
  }
  add_build_settings(version, problem);
  version.add("terms", fmt::format("{} {}", problem.terms.limits_all_output,
                                   problem.terms.allows_file_writing));
  return version.hex();
}

}  // namespace judge
