#include "languages/octave/plan.h"

#include <re2/re2.h>

#include "base/error.h"
#include "languages/driver_files.h"
#include "languages/resources.h"

namespace judge {
namespace {

struct LeadingFunction {
  std::size_t offset = 0;
  std::string name;
};

// Octave's rule: a file is a script unless its first word outside comments is `function`.
std::optional<LeadingFunction> leading_function(std::string_view text) {
  int comment_depth = 0;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    if (line == "%{" || line == "#{") ++comment_depth;
    if (comment_depth > 0 && (line == "%}" || line == "#}")) --comment_depth;
    if (comment_depth > 0 || line.empty() || line[0] == '%' || line[0] == '#') continue;
    static const RE2 header(R"(function\b(?:(?:[\w\s,\[\]]|\.\.\..*)*=)?(?:\s|\.\.\..*)*(\w+))",
                            RE2::Latin1);
    LeadingFunction function{static_cast<std::size_t>(line.data() - text.data())};
    re2::StringPiece rest(line.data(), text.size() - function.offset);
    if (RE2::Consume(&rest, header, &function.name)) return function;
    break;
  }
  return std::nullopt;
}

}  // namespace

BuildPlan plan_octave(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  const Language& language = toolchain.language;
  const Function* function = goal.wanted();
  if (function != nullptr && !is_plain_function(*function)) {
    throw MissingToolchain(
        "Octave functions cannot be given lists, trees or a class's calls, nor answer in a "
        "parameter; use another language, or write a script that reads stdin and pass --as "
        "program");
  }
  const std::optional<LeadingFunction> leader = leading_function(source.text);
  const std::string wanted = function != nullptr ? function->name : "main";

  // Octave finds a file's first function by the file's name, and any other only in a script.
  const bool needs_own_file = leader && leader->name == wanted;
  const std::string file = needs_own_file ? "solution/" + wanted + ".m" : language.source;
  std::string text = source.text;
  if (leader && !needs_own_file) text.insert(leader->offset, "1; ");
  BuildAttempt attempt = plain_attempt(toolchain, source, goal);
  attempt.files.back() = {file, Blob(text)};

  const Substitutions fields{
      {"@file@", file},
      {"@source@", language.source},
      {"@name@", wanted},
      {"@main@", leader ? "main" : ""},
      {"@types@", function != nullptr ? join(signature_types(*function), " ") : ""}};
  for (const std::string script : {"judge_check.m", "judge_driver.m", "judge_main.m"}) {
    attempt.files.push_back(
        {script, Blob(substitute(languages_resource("octave/" + script), fields))});
  }
  attempt.compile = expand_command({"{tool}", "{flags}", "judge_check.m"}, toolchain, source, goal);
  attempt.run = run_through("judge_main.m", language, attempt.run);
  const auto driver_in = [&](const char* role) {
    Words command = attempt.run;
    command.insert(command.begin(), {"/usr/bin/env", std::string("JUDGE_ROLE=") + role});
    return command;
  };
  if (function != nullptr || (leader && !needs_own_file)) {
    attempt.compile.clear();
    attempt.loading = {
        .command = driver_in("load"),
        .function_run = function != nullptr ? driver_in("function") : Words(),
        .may_be_program = goal.may_be_program,
        .nothing_found = function != nullptr
                             ? missing_function_error(language, goal)
                             : language.source +
                                   ": a file that begins with a function is not a script; "
                                   "put `1;` before it, or call one function `main`\n",
        .limits = goal.limits};
  }
  return {{std::move(attempt)}};
}

}  // namespace judge
