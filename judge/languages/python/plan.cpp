#include "languages/python/plan.h"

#include <algorithm>

#include "languages/driver_files.h"

namespace judge {

BuildPlan plan_python(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  BuildAttempt attempt = plain_attempt(toolchain, source, goal);
  attempt.files.push_back(resource_file("python/judge_check.py"));
  // The check runs in isolated mode, so that no file of the solution's can stand in for a module
  // that it imports.
  attempt.compile = expand_command({"{tool}", "{flags}", "-I", "-S", "judge_check.py", "{source}"},
                                   toolchain, source, goal);
  if (const Function* function = goal.wanted()) {
    for (const char* file : {"judge_load.py", "judge_driver.py", "judge_main.py"}) {
      attempt.files.push_back(resource_file(fs::path("python") / file));
    }
    const Language& language = toolchain.language;
    Words command = run_through("judge_load.py", language, attempt.run);
    command.insert(command.end(), {language.source, function->class_name, function->name});
    for (std::string& type : signature_types(*function)) command.push_back(std::move(type));
    load_by(std::move(command), "judge_main.py", language, goal, attempt);
  } else if (std::ranges::count(source.companions, "judge_folders", &NamedBlob::name) > 0) {
    attempt.files.push_back(resource_file("python/judge_paths.py"));
    attempt.run = run_through("judge_paths.py", toolchain.language, attempt.run);
  }
  return {{std::move(attempt)}};
}

}  // namespace judge
