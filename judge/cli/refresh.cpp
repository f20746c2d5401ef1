#include "authoring/refresh.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/workbench.h"
#include "grade/time_limit.h"
#include "report/problem_view.h"

namespace judge {
namespace {

struct RefreshArguments : JudgingArguments {
  RefreshRequest request;
};

Json digests_json(const std::optional<Digests>& digests) {
  return digests ? Json{{"input", digests->input}, {"output", digests->output}} : Json();
}

Json stale_json(const Problem& problem, const StaleCase& stale) {
  const auto with = [&](const Json& old, const Json& fresh) -> Json {
    return {{"id", stale.id}, {"old", old}, {"new", fresh}};
  };
  const auto& [test, removes, output, dialogue] = stale.stored;
  if (output) return with(answer_json(problem, stale.old_output), answer_json(problem, *output));
  if (dialogue) return with(test->dialogue, *dialogue);
  return with(digests_json(stale.old_digests), digests_json(stale.new_digests));
}

std::string refreshment_json(const Problem& problem, const RefreshOutcome& found, bool is_written) {
  Json json{{"problem", problem.name},
            {"written", is_written},
            {"changed", Json::array()},
            {"kept", Json::array()},
            {"errors", json_list(found.faults, describe)}};
  for (const StaleCase& stale : found.stale) {
    json[is_written && stale.is_kept ? "kept" : "changed"].push_back(stale_json(problem, stale));
  }
  return report_json(json);
}

std::string what_differs(const StaleCase& stale) {
  if (stale.stored.test != nullptr) return stale.stored.output ? "the answer" : "the dialogue";
  if (!stale.old_digests) return "new from its recipe";
  if (!stale.new_digests) return "no recipe makes it any more";
  return stale.old_digests->input == stale.new_digests->input ? "the answer" : "the input";
}

std::string stale_text(const Problem& problem, const StaleCase& stale, bool shows_answers) {
  std::string text = printable_line(stale.id + ": " + what_differs(stale));
  if (stale.is_kept) {
    const std::string& group = problem.groups[problem.find_case(stale.id).group].name;
    text += printable_line("; a sample, so it changes only with --group " + shell_quote(group));
  }
  text += '\n';
  if (!shows_answers || !stale.stored.output) return text;
  return text + fields_text({problem.answers().show("old", stale.old_output).front(),
                             problem.answers().show("new", *stale.stored.output).front()},
                            style_for(STDOUT_FILENO));
}

std::string refreshment_text(const Problem& problem, const RefreshOutcome& found, bool is_written) {
  constexpr std::size_t most_answers_shown = 10;
  std::string text;
  for (std::size_t i = 0; i < found.stale.size(); ++i) {
    text += stale_text(problem, found.stale[i], i < most_answers_shown);
  }
  if (!text.empty()) text += '\n';
  const std::size_t count = found.stale.size();
  const std::string cases = count_of(found.case_count, "case");
  if (found.illegal_count > 0) {
    return text + fmt::format(
                      "FAILED   {}, so nothing was written; `remove --illegal` takes out those "
                      "that are stored\n",
                      count_of(found.illegal_count, "illegal case"));
  }
  if (!found.faults.empty()) return text + "FAILED   nothing was written\n";
  if (count == 0) return fmt::format("UP TO DATE   {}\n", cases);
  if (!is_written)
    return text + fmt::format("STALE   {} of {}; --write stores them\n", count, cases);
  const std::size_t kept = std::ranges::count_if(found.stale, &StaleCase::is_kept);
  return text + fmt::format("REFRESHED   {} of {}{}\n", count - kept, cases,
                            kept > 0 ? "; " + count_of(kept, "stale sample") + " kept" : "");
}

Exit run_refresh(const RefreshArguments& arguments) {
  Workbench bench(arguments);
  Problem problem = open_problem(arguments.first_operand());
  settle_limits(problem, bench.builder, bench.settings);
  const RefreshRequest& request = arguments.request;
  const RefreshOutcome found = refresh_cases(problem, request, bench.builder, bench.settings);
  bench.finish();
  print_warnings(found.warnings);
  for (const Diagnostic& fault : found.faults) print_aside(describe(fault) + '\n');
  const bool is_written = request.writes && found.faults.empty();
  print(arguments.json ? refreshment_json(problem, found, is_written)
                       : refreshment_text(problem, found, is_written));
  const bool is_true = found.faults.empty() && found.stale.empty();
  return is_written || is_true ? Exit::done : Exit::falls_short;
}

}  // namespace

Command refresh_command() {
  const auto given = std::make_shared<RefreshArguments>();
  return {.name = "refresh",
          .operands = "[PROBLEM]",
          .summary = "Have the reference answer every case again, and list what differs",
          .example = "judge refresh grid-game --write",
          .options = with_judging_options(
              *given,
              {
                  {"--write", "", "Store the new answers, and the recipes' digests in tests.lock",
                   into(given->request.writes)},
                  {"--group", "GROUP", "Only this group, and its samples too",
                   into(given->request.groups)},
              }),
          .action = {given, run_refresh}};
}

}  // namespace judge
