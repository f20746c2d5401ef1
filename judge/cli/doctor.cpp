#include "compile/doctor.h"

#include <fmt/format.h>

#include <algorithm>

#include <nlohmann/json.hpp>
#include "base/parallel.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/workbench.h"
#include "report/json.h"

namespace judge {
namespace {

struct Checkup {
  std::vector<Finding> modes;
  std::optional<Isolation> in_force;
  std::vector<Finding> languages;
  std::string obstacle;  // why nothing can be judged
};

Checkup take_checkup(const JudgingArguments& arguments) {
  Checkup checkup{.modes = examine_isolation()};
  try {
    checkup.in_force = choose_isolation(arguments.isolation);
    Builder builder(*checkup.in_force, default_cache_folder());
    checkup.languages = examine_languages(builder, usable_cores());
    if (std::ranges::none_of(checkup.languages, &Finding::ok))
      checkup.obstacle = "no language works";
  } catch (const JudgeError& error) {
    checkup.obstacle = error.what();
  }
  return checkup;
}

std::string checkup_text(const Checkup& checkup) {
  std::string text;
  const auto list = [&](const std::vector<Finding>& findings) {
    for (const auto& [name, ok, detail] : findings) {
      text += fmt::format("  {:<12}{:<5}{}\n", name, ok ? "ok" : "no",
                          substitute(printable(trim(detail)), {{"\n", "\n                   "}}));
    }
  };
  text += fmt::format("isolation: {}\n",
                      checkup.in_force ? isolation_name(*checkup.in_force) : "unavailable");
  list(checkup.modes);
  if (!checkup.languages.empty()) text += "\nlanguages\n";
  list(checkup.languages);
  const fs::path cache = default_cache_folder();
  return text + fmt::format("\ncache: {}\n",
                            cache.empty() ? "none; set HOME or JUDGE_CACHE" : cache.string());
}

std::string checkup_json(const Checkup& checkup) {
  const auto finding_fields = [](const Finding& finding) -> Json {
    return {{"name", finding.name}, {"ok", finding.ok}, {"detail", finding.detail}};
  };
  Json json{{"isolation", checkup.in_force ? Json(isolation_name(*checkup.in_force)) : Json()},
            {"modes", json_list(checkup.modes, finding_fields)},
            {"languages", json_list(checkup.languages, finding_fields)},
            {"cache", default_cache_folder().string()}};
  if (!checkup.obstacle.empty()) json["error"]["message"] = checkup.obstacle;
  return report_json(json);
}

Exit run_doctor(const JudgingArguments& arguments) {
  const Checkup checkup = take_checkup(arguments);
  print(arguments.json ? checkup_json(checkup) : checkup_text(checkup));
  if (checkup.obstacle.empty()) return Exit::done;
  print_aside("judge: " + checkup.obstacle + "\n");
  return Exit::cannot_judge;
}

}  // namespace

Command doctor_command() {
  const auto given = std::make_shared<JudgingArguments>();
  return {.name = "doctor",
          .summary = "Show the toolchains and isolation found here, and how to get what is missing",
          .example = "judge doctor",
          .options = {json_option(*given),
                      with_help(isolation_option(*given), "Test the languages in this mode")},
          .action = {given, run_doctor}};
}

}  // namespace judge
