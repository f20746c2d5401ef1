#include "languages/driver_files.h"

#include <algorithm>

#include "languages/resources.h"

namespace judge {

NamedBlob resource_file(const fs::path& path) {
  return {path.filename(), Blob(std::string(languages_resource(path.native())))};
}

Words signature_types(const Function& function) {
  Words types;
  for (const Function& each : function.methods ? *function.methods : Methods{function}) {
    if (function.methods) types.push_back("." + each.name);
    types.push_back(type_name(each.returns));
    for (const Parameter& parameter : each.parameters) types.push_back(type_name(parameter.type));
  }
  if (function.answer) types.at(*function.answer + 1).insert(0, function.is_answer_cut ? ":" : "=");
  return types;
}

bool is_plain_function(const Function& function) {
  return !function.methods && !function.answer &&
         std::ranges::none_of(function.all_types(), &Type::has_nodes);
}

std::string snake_case(std::string_view name) {
  const auto is_upper = [&](std::size_t i) { return to_lower(name[i]) != name[i]; };
  std::string snake;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool starts_word = i + 1 < name.size() && is_letter(name[i + 1]) && !is_upper(i + 1);
    if (i > 0 && is_upper(i) && name[i - 1] != '_' && (!is_upper(i - 1) || starts_word))
      snake += '_';
    snake += to_lower(name[i]);
  }
  return snake;
}

std::string capitalised(std::string name) {
  if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name;
}

BuildPlan program_before_function(const BuildAttempt& program, const Language& language,
                                  const BuildGoal& goal, bool names_main) {
  BuildPlan plan{.explain = [=](const Failures& all) {
    if (goal.may_be_program && names_main) return all.front();
    // A message's place is the first file that it names.
    const std::string& last = all.back();
    if (last.find(language.source + ':') < last.find("judge_driver.")) return last;
    return missing_function_error(language, goal) + "\nThe call failed with:\n" + last;
  }};
  if (goal.may_be_program) plan.attempts.push_back(program);
  return plan;
}

Words run_through(const std::string& script, const Language& language, Words command) {
  for (std::string& word : command) word = substitute(word, {{language.source, script}});
  return command;
}

void load_by(Words command, const std::string& driver, const Language& language,
             const BuildGoal& goal, BuildAttempt& attempt) {
  attempt.compile.clear();
  attempt.loading = {.command = std::move(command),
                     .function_run = run_through(driver, language, attempt.run),
                     .may_be_program = goal.may_be_program,
                     .nothing_found = missing_function_error(language, goal),
                     .limits = goal.limits};
}

}  // namespace judge
