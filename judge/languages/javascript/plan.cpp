#include "languages/javascript/plan.h"

#include <fmt/format.h>

#include <string>

#include "languages/captures.h"
#include "languages/driver_files.h"
#include "languages/resources.h"
#include "problem/pattern.h"

namespace judge {
namespace {

// Only a method can have one of these names.
constexpr std::string_view script_keywords =
    "break case catch class const continue debugger default delete do else enum export extends "
    "finally for function if import in instanceof new return super switch throw try typeof var "
    "void while with";

// Returns the line that Node names above a syntax error, or 0.
long line_of_syntax_error(std::string_view output) {
  const std::vector<std::string_view> lines = captures_of(R"(:(\d{1,9})\n)", output);
  return lines.empty() ? 0 : std::stol(std::string(lines.front()));
}

// The source is neither a script nor a module. It was meant as the one that Node read further.
std::string explain_script(const Failures& failures) {
  const bool is_script =
      line_of_syntax_error(failures.front()) > line_of_syntax_error(failures.back());
  const std::string& output = is_script ? failures.front() : failures.back();
  // The rest is Node's own stack.
  return output.substr(0, output.find("    at "));
}

// `type` is "commonjs" or "module".
BuildAttempt script_attempt(const Toolchain& toolchain, const Source& source, const BuildGoal& goal,
                            std::string_view type) {
  BuildAttempt attempt = plain_attempt(toolchain, source, goal);
  attempt.files.insert(attempt.files.begin(),
                       {{"package.json", Blob(fmt::format(R"({{"type": "{}"}})", type))},
                        resource_file("javascript/judge_streams.cjs")});
  attempt.run.insert(attempt.run.begin() + 1, {"--require", "{program}/judge_streams.cjs"});
  return attempt;
}

// The line after the solution hands the driver what is out of its reach: the module's own names.
BuildAttempt with_script_driver(BuildAttempt attempt, const Language& language,
                                const Source& source, const BuildGoal& goal, std::string_view type,
                                bool takes_bigint) {
  const Function& function = goal.function.value();
  const Words names{function.class_name, "Solution", function.name, "ListNode", "TreeNode", "Node"};
  std::string values;
  for (const std::string& name : names) {
    values += is_among(name, script_keywords)
                  ? "undefined, "
                  : fmt::format("typeof {0} === \"undefined\" ? undefined : {0}, ", name);
  }
  attempt.files.back().content =
      Blob(fmt::format("{}\n;globalThis.judgeNames = [{}];\n", source.text, values));
  const Substitutions fields{{"@source@", language.source},
                             {"@names@", join(names, " ")},
                             {"@types@", join(signature_types(function), " ")},
                             {"@type@", std::string(type)},
                             {"@longs@", takes_bigint ? "bigint" : "number"}};
  for (const std::string file : {"judge_driver.cjs", "judge_load.cjs"}) {
    attempt.files.push_back(
        {file, Blob(substitute(languages_resource("javascript/" + file), fields))});
  }
  attempt.files.push_back(resource_file("javascript/judge_nodes.cjs"));
  attempt.files.push_back(resource_file("javascript/judge_provided.cjs"));
  Words command = run_through("judge_load.cjs", language, attempt.run);
  if (type == "module") command.insert(command.begin() + 1, "--experimental-vm-modules");
  load_by(std::move(command), "judge_driver.cjs", language, goal, attempt);
  return attempt;
}

// Whether the function, or a method of the class, is declared between these two patterns.
bool is_declared_amid(std::string_view before, std::string_view after, const Function& function,
                      std::string_view text) {
  Words names{function.name};
  if (function.methods) names.emplace_back("constructor");
  for (const Function& method : function.methods ? *function.methods : Methods()) {
    names.push_back(method.name);
  }
  return Pattern(fmt::format(R"((?s:.*){}\b(?:{}){}(?s:.*))", before, join(names, "|"), after))
      .matches(text);
}

// Types are gone by the time that the code runs, so the text must tell. Only the function's own
// parameters count, and not a helper's.
bool declares_bigint(const Function& function, std::string_view text) {
  return is_declared_amid("", R"([\s=]*(?:async\s*)?(?:function\s*)?\([^()]*:[^()]*\bbigint\b)",
                          function, text);
}

bool documents_bigint(const Function& function, std::string_view text) {
  return is_declared_amid(R"((?i:@param \{bigint).*(?:\n\s*(?:\*|//).*)*\s[\w .]*)", R"(\s*[=(:])",
                          function, text);
}

}  // namespace

BuildPlan plan_javascript(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  BuildPlan plan{.explain = explain_script};
  for (const std::string_view type : {"commonjs", "module"}) {
    BuildAttempt attempt = script_attempt(toolchain, source, goal, type);
    if (goal.wanted() != nullptr) {
      plan.attempts.push_back(with_script_driver(attempt, toolchain.language, source, goal, type,
                                                 documents_bigint(*goal.wanted(), source.text)));
      // Only Node's own check can show where a module's syntax is wrong.
      if (type != "module") continue;
      attempt.refusal = missing_function_error(toolchain.language, goal);
    }
    plan.attempts.push_back(std::move(attempt));
  }
  return plan;
}

BuildPlan plan_typescript(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  Language script = toolchain.language;
  script.source = fs::path(script.source).replace_extension(".js");
  BuildPlan plan;
  for (const std::string_view type : {"commonjs", "module"}) {
    BuildAttempt attempt = script_attempt(toolchain, source, goal, type);
    Words translate = attempt.compile;
    translate.emplace_back(type == "module" ? "--format=esm" : "--format=cjs");
    if (const Function* function = goal.wanted()) {
      attempt = with_script_driver(attempt, script, source, goal, type,
                                   declares_bigint(*function, source.text));
      if (attempt.loading)
        attempt.loading->nothing_found = missing_function_error(toolchain.language, goal);
    }
    attempt.compile = std::move(translate);
    plan.attempts.push_back(std::move(attempt));
  }
  return plan;
}

}  // namespace judge
