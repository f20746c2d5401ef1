#include "cli/workbench.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/unicode.h"
#include "cli/console.h"
#include "formats/case_writer.h"
#include "formats/load.h"
#include "formats/locate.h"
#include "grade/points.h"
#include "grade/time_limit.h"
#include "sandbox/host_process.h"

namespace judge {
namespace {

constexpr int most_jobs = 256;

template <typename Quantity>
Binding quantity_into(std::optional<Quantity>& field,
                      std::optional<Quantity> (*parse)(std::string_view), const char* examples) {
  return {[=, &field](const GivenOption& given) {
    field = parse(given.value);
    if (field) return;
    throw InputError(fmt::format("{} takes a positive number and a unit, such as {}; got '{}'",
                                 given.name, examples, given.value));
  }};
}

}  // namespace

Submission JudgingArguments::submission() const {
  Submission submission = solution;
  submission.path = operands.back();
  const fs::path& path = submission.path;
  const fs::path entry = solution.access.entry;
  if (!entry.empty() && is_file(path) && entry.filename() != path.filename() &&
      entry != path.stem()) {
    throw InputError({path.string()}, "is one file, so it cannot start in " + entry.string() +
                                          "; leave out --entry, or name a folder");
  }
  return submission;
}

void JudgingArguments::amend(Problem& problem) const {
  amend_problem(problem, overrides, solution.compiler.standard);
}

Option isolation_option(JudgingArguments& arguments) {
  return kept({"--isolation", "MODE", "auto (default), namespaces, landlock or none",
               into(arguments.isolation, parse_isolation)});
}

Option fresh_option(JudgingArguments& arguments) {
  return {"--fresh", "", "Make every run again, and use nothing remembered", into(arguments.fresh)};
}

std::vector<Option> with_judging_options(JudgingArguments& arguments, std::vector<Option> own) {
  own.insert(own.end(),
             {json_option(arguments),
              {"--jobs", "N", "Runs at once (default: the usable cores)",
               whole_number(arguments.jobs, 1, most_jobs), "-j"},
              kept({"--time-limit", "TIME", "In place of the problem's, such as 1.5s",
                    quantity_into(arguments.time_limit, parse_duration, "1.5s or 500ms")}),
              kept({"--memory-limit", "SIZE", "In place of the problem's, such as 64MiB",
                    quantity_into(arguments.memory_limit, parse_bytes, "64MiB")}),
              isolation_option(arguments)});
  return own;
}

Workbench::Workbench(const JudgingArguments& arguments)
    : settings{.jobs = static_cast<int>(arguments.jobs.value_or(usable_cores())),
               .time_limit = arguments.time_limit,
               .memory_limit = arguments.memory_limit,
               .progress = std::bind_front(&ProgressLine::update, &progress)},
      builder(choose_isolation(arguments.isolation), default_cache_folder()),
      arguments_(arguments) {
  settings.memory = std::make_shared<Memory>(builder.results(), arguments.fresh);
}

void Workbench::finish() {
  progress.erase();
  if (is_interrupted() || !environment_value("JUDGE_NO_WARM_UP").empty()) return;
  try {
    const std::vector<WantedPrebuilt> wanted = builder.take_wanted_prebuilts();
    if (wanted.empty()) return;
    const Fd request = make_memory_file();
    write_all(request.get(), packed(wanted), "a request");
    const Words command{installation_prefix() / "bin/judge", "warm-up", "--isolation",
                        std::string(isolation_name(builder.isolation())), "-"};
    HostProcess(command, {.input = request.get()}).detach();
  } catch (const std::exception&) {
    // A failure here only makes later builds slower.
  }
}

void Workbench::prepare(Problem& problem) {
  const auto printed = std::ssize(problem.warnings());
  problem.building.include_folders = arguments_.solution.access.include_folders;
  if (std::ranges::any_of(problem.cases, [](const Case& test) { return test.recipe != nullptr; })) {
    const std::vector<const Case*> listed = cases_to_make(problem);
    const std::set<const Case*> wanted(listed.begin(), listed.end());
    // A time limit is derived from all the cases.
    const CaseNeed of_others =
        problem.terms.time_limit_rule ? CaseNeed::digests : CaseNeed::nothing;
    make_recipe_cases(problem, builder, settings,
                      [&](const Case& test) { return wanted.contains(&test) ? need : of_others; });
  }
  judge::settle_limits(problem, builder, settings);
  progress.erase();
  const std::vector<Diagnostic> warnings = problem.warnings();
  print_warnings({warnings.begin() + printed, warnings.end()});
  print_warnings(problem.found(Severity::fails_verify));
}

Problem Workbench::open(const std::string& name, const std::string& group_to_fill) {
  Problem problem = open_problem(name, group_to_fill);
  // This comes first, so that the problem's reference answers the recipes, and not the user's.
  prepare(problem);
  arguments_.amend(problem);
  return problem;
}

Problem open_problem(const std::string& name, const std::string& group_to_fill) {
  Problem problem = load_problem(locate_problem(name));
  for (const Group& group : problem.empty_groups) {
    if (group.name != group_to_fill) continue;
    std::erase_if(problem.findings, [&](const ProblemFinding& finding) {
      return finding.diagnostic.place.file == group.file;
    });
  }
  if (!problem.cases.empty()) print_warnings(problem.warnings());
  return problem;
}

void warn_of_new_cases_worth(const Problem& problem, const std::string& group) {
  if (!problem.has_points()) return;
  const Case blank = blank_case(problem, group);
  const Group* found = problem.group_joined_by(blank, group);
  const ScoreNode* node = owner_of(problem.score_tree, blank.group);
  if (node != nullptr && node->combine == ScoreNode::Combine::sum && std::isinf(node->most) &&
      node->points == ScoreNode::Points::ignored && node->accepted_score > 0) {
    return print_warnings({{{problem.folder.string()},
                            fmt::format("each case of the group '{}' adds {:g} to its score, so a "
                                        "new case raises the best score",
                                        node->name, *node->accepted_score)}});
  }
  const std::string& name = found == nullptr ? group : found->name;
  const auto counts_it = [&](const Group& other) {
    return std::ranges::count(other.required, name) > 0;
  };
  if (found != nullptr && found->points.value_or(0) > 0) return;
  if (std::ranges::any_of(problem.groups, counts_it)) return;
  print_warnings({{{problem.folder.string()},
                   fmt::format("the group '{}' is worth no points, so a solution loses none by "
                               "failing it; to have its cases count, give --group a scored one",
                               name)}});
}

void advise_on_installed_problem(const fs::path& folder) {
  const fs::path real = fs::canonical(folder);
  if (!is_within(real, installation_prefix() / "share/judge/problems")) return;
  const std::string advice = fmt::format(
      "To get a copy of your own, which its name will then find, run:\n"
      "  mkdir -p problems && cp -r --no-preserve=mode {} problems/",
      shell_quote(real.native()));
  if (access(real.c_str(), W_OK) != 0) {
    throw InputError(
        {real.string()},
        "this problem was installed with the judge, and you may not change it\n" + advice);
  }
  print_aside("This problem was installed with the judge, so an upgrade will replace it.\n" +
              printable(advice) + '\n');
}

std::string own_command() {
  const std::string script = environment_value("JUDGE_COMMAND");
  return script.empty() ? "judge" : shell_quote(script);
}

}  // namespace judge
