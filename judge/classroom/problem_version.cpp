#include "classroom/problem_version.h"

#include <fmt/format.h>

namespace judge {
namespace {

std::string exact_words(const std::optional<double>& number) {
  return number ? fmt::format("{}", *number) : "none";
}

void add_words(Fingerprint& version, std::string_view label, const Words& words) {
  for (const std::string& word : words) version.add(label, word);
}

void add_comparison(Fingerprint& version, const Comparison& comparison) {
  version.add("comparison",
              fmt::format("{} {} {} {}", static_cast<int>(comparison.mode),
                          exact_words(comparison.absolute_tolerance),
                          exact_words(comparison.relative_tolerance), comparison.ignore_case));
}

void add_case_version(Fingerprint& version, const Problem& problem, const Case& test) {
  version.add("case", test.id).add("group", problem.groups.at(test.group).name);
  version.add("input", test.input.bytes).add("output", test.output.bytes);
  const CaseSettings& settings = problem.settings_of(test);
  if (settings.comparison) add_comparison(version, *settings.comparison);
  add_words(version, "checker argument", settings.checker_arguments);
  add_words(version, "solution argument", settings.solution_arguments);
  for (const NamedBlob& file : settings.files) version.add(file.name, file.content);
}

void add_score_node(Fingerprint& version, const ScoreNode& node) {
  version.add("node", node.name);
  version.add("rule", fmt::format("{} {} {} {} {} {} {} {} {} {} {}", node.parts.size(),
                                  node.group.value_or(SIZE_MAX), static_cast<int>(node.combine),
                                  static_cast<int>(node.passes), node.stops_at_failure, node.counts,
                                  node.most, node.points == ScoreNode::Points::scores,
                                  exact_words(node.accepted_score), node.rejected_score,
                                  node.most_for_a_case));
  add_words(version, "requires", node.required);
  for (const ScoreNode& part : node.parts) add_score_node(version, part);
}

void add_files_below(Fingerprint& version, const fs::path& path) {
  if (fs::is_regular_file(path)) version.add(path.filename().native(), Blob::file(path));
  for (const fs::path& inner : list_folder(path)) {
    if (!is_hidden(inner)) add_files_below(version, inner);
  }
}

void add_program_version(Fingerprint& version, std::string_view role, const ProblemProgram& program,
                         const Problem& problem, const Catalog& languages) {
  version.add(role, std::to_string(static_cast<int>(program.protocol)));
  add_words(version, "argument", program.arguments);
  version.add("full points", exact_words(program.full_points));
  const Language* language = languages.of_file(program.path);
  if (language == nullptr || !fs::is_regular_file(program.path)) {
    return add_files_below(version, program.path);
  }
  add_source(version, program.path, *language,
             {.problem_folder = problem.folder, .is_the_problems_own = true});
}

}  // namespace

void add_source(Fingerprint& fingerprint, const fs::path& path, const Language& language,
                const SourceAccess& access) {
  const Source source = read_source(path, language, access);
  fingerprint.add("language", language.id).add("source", source.text);
  for (const NamedBlob& file : source.companions) fingerprint.add(file.name, file.content);
}

std::string problem_version(const Problem& problem, const Catalog& languages) {
  Fingerprint version;
  if (problem.function) {
    version.add("class", problem.function->class_name);
    version.add("signature", signature_of(*problem.function));
    if (problem.function->answer) version.add("answer", answer_of(*problem.function));
    if (problem.comparison.depth > 1)
      version.add("depth", std::to_string(problem.comparison.depth));
  }
  add_comparison(version, problem.comparison);
  if (problem.io != IoFiles()) version.add("io", problem.io.in_words());
  for (const Group& group : problem.groups) {
    version.add("group", group.name).add("points", exact_words(group.points));
    version.add("scoring", std::to_string(static_cast<int>(group.scoring)));
    add_words(version, "requires", group.required);
  }
  for (const Case& test : problem.cases) add_case_version(version, problem, test);
  // A flat tree says no more than its groups do.
  if (problem.has_points() && problem.score_tree.points != ScoreNode::Points::shares) {
    add_score_node(version, problem.score_tree);
  }

  const auto add_program = [&](std::string_view role, const ProblemProgram& program) {
    add_program_version(version, role, program, problem, languages);
  };
  for (const ProblemProgram& checker : problem.checkers) add_program("checker", checker);
  if (problem.interactor) add_program("interactor", *problem.interactor);
  if (problem.passes > 1) {
    version.add("passes", std::to_string(problem.passes));
    version.add("interactive", std::to_string(problem.interactive_passes.value_or(0)));
  }
  for (const auto& [language, folder] : problem.building.overlays) {
    add_files_below(version.add("overlay", language), folder);
  }
  for (const auto& [name, value] : problem.building.constants) version.add(name, value);
  return version.hex();
}

}  // namespace judge
