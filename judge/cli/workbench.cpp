#include "cli/workbench.h"

#include <fmt/format.h>
#include <unistd.h>

#include "authoring/recipes.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/unicode.h"
#include "cli/console.h"
#include "cli/problem_options.h"
#include "cli/solution_options.h"
#include "formats/load.h"
#include "formats/locate.h"
#include "grade/time_limit.h"
#include "sandbox/host_process.h"

namespace judge {
namespace {

constexpr int most_jobs = 256;

template <typename Quantity>
std::optional<Quantity> quantity_option(const Arguments& arguments, const std::string& name,
                                        std::optional<Quantity> (*parse)(std::string_view),
                                        std::string_view examples) {
  if (!arguments.has(name)) return std::nullopt;
  if (const auto quantity = parse(arguments.text(name))) return quantity;
  throw InputError(fmt::format("{} takes a positive number and a unit, such as {}; got '{}'", name,
                               examples, arguments.text(name)));
}

Settings settings_from(const Arguments& arguments, ProgressLine& line) {
  return {
      .jobs = static_cast<int>(arguments.integer("--jobs", 1, most_jobs).value_or(usable_cores())),
      .time_limit = quantity_option(arguments, "--time-limit", parse_duration, "1.5s or 500ms"),
      .memory_limit = quantity_option(arguments, "--memory-limit", parse_bytes, "64MiB"),
      .progress = [&line](std::string_view activity, std::size_t done, std::size_t total) {
        line.update(activity, done, total);
      }};
}

}  // namespace

Option json_option() { return {"--json", "", "Print one JSON object"}; }

Option fresh_option() {
  return {"--fresh", "", "Make every run again, and use nothing remembered"};
}

std::vector<Option> with_judging_options(std::vector<Option> own) {
  own.insert(own.end(), {json_option(),
                         {"--jobs", "N", "Runs at once (default: the usable cores)", "-j"},
                         {"--time-limit", "TIME", "In place of the problem's, such as 1.5s"},
                         {"--memory-limit", "SIZE", "In place of the problem's, such as 64MiB"},
                         {"--isolation", "MODE", "auto (default), namespaces, landlock or none"}});
  return own;
}

Workbench::Workbench(const Arguments& arguments)
    : settings(settings_from(arguments, progress)),
      builder(choose_isolation(parse_isolation(arguments.text("--isolation", "auto"))),
              default_cache_folder()),
      arguments_(arguments) {
  settings.memory = std::make_shared<Memory>(builder.results(), arguments.has("--fresh"));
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
    // Later builds are only slower for it.
  }
}

void Workbench::prepare(Problem& problem) {
  const auto printed = std::ssize(problem.warnings());
  problem.building.include_folders = include_folders_in(arguments_);
  make_recipe_cases(problem, builder, settings);
  judge::settle_limits(problem, builder, settings);
  progress.erase();
  const std::vector<Diagnostic> warnings = problem.warnings();
  print_warnings({warnings.begin() + printed, warnings.end()});
  print_warnings(problem.found(Severity::fails_verify));
}

Problem Workbench::open(const std::string& name, const std::string& group_to_fill) {
  Problem problem = open_problem(name, group_to_fill);
  // First, so that recipes are answered by the problem's reference and not by the user's.
  prepare(problem);
  amend_problem(problem, arguments_);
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

std::string repeated_options(const Arguments& arguments, const std::vector<std::string>& more) {
  std::vector<std::string> names = more;
  names.insert(names.end(), {"--time-limit", "--memory-limit", "--isolation"});
  std::string text;
  for (const std::string& name : names) {
    for (const std::string& value : arguments.all(name))
      text += " " + name + " " + shell_quote(value);
  }
  return text;
}

std::string own_command() {
  const std::string script = environment_value("JUDGE_COMMAND");
  return script.empty() ? "judge" : shell_quote(script);
}

}  // namespace judge
