#include "compile/builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/unicode.h"
#include "compile/compiler.h"
#include "compile/crates.h"
#include "compile/program_folder.h"
#include "compile/scripted.h"
#include "compile/source_repairs.h"
#include "compile/users_terms.h"
#include "languages/cpp/newer_compiler.h"
#include "languages/plan.h"
#include "sandbox/view.h"

namespace judge {
namespace {

void require_out_of_view(const fs::path& problem_folder, const Toolchain& toolchain) {
  if (problem_folder.empty()) return;
  const fs::path folder = fs::weakly_canonical(problem_folder);
  for (const fs::path& readable : readable_paths(toolchain.needs)) {
    if (is_within(folder, readable)) {
      throw JudgeError(fmt::format("{} lies in {}, which solutions can read; move it elsewhere",
                                   folder.string(), readable.string()));
    }
  }
}

}  // namespace

std::shared_ptr<const Toolchain> Builder::toolchain_of(const Language& language) {
  const std::lock_guard lock(mutex_);
  auto& toolchain = toolchains_[language.id];
  if (!toolchain)
    toolchain = std::make_shared<Toolchain>(find_toolchain(language, isolation_, cache_));
  return toolchain;
}

Build Builder::build_file(const fs::path& path, const Language& language,
                          const SourceAccess& access, const BuildGoal& goal) {
  const Source source = read_source(path, language, access);
  if (!source.objection.empty()) return {.report = {.output = printable(source.objection)}};
  require_out_of_view(access.problem_folder, *toolchain_of(language));
  Build result = build(source, language, goal);
  if (!source.note.empty()) result.warnings.push_back({{path.string()}, source.note});
  return result;
}

Build Builder::build(const Source& source, const Language& language, const BuildGoal& goal) {
  Build result = build_by_plan(with_own_tmpfile(source, language), language, goal);
  if (!result.program && !source.included_companions.empty()) {
    // An #if may have kept such a source from being included after all, so we try compiling it
    // apart.
    Source apart = source;
    for (std::string& name : std::exchange(apart.included_companions, {})) {
      apart.compiled_companions.push_back(std::move(name));
    }
    if (Build other = build(apart, language, goal); other.program) return other;
  }
  // Invalid UTF-8 is repaired only after a first try, since a source may declare another encoding,
  // which its compiler then reads.
  const bool is_accepted = result.program && !language.takes_any_bytes;
  if (const auto repaired = is_accepted ? std::nullopt : as_valid_utf8(source, language)) {
    result = build_by_plan(*repaired, language, goal);
    result.warnings.push_back({{source.names.empty() ? "" : source.names.front().second},
                               "invalid UTF-8 was replaced by U+FFFD; save the file as UTF-8"});
  }
  const bool may_retry = !result.program && goal.options.standard.empty();
  if (const auto newer = may_retry ? newer_cpp_for(*toolchain_of(language), source.text,
                                                   result.report.output, goal.function.has_value())
                                   : std::nullopt) {
    result = build_by_plan(with_own_tmpfile(source, language), *newer, goal);
    result.warnings.push_back({{source.names.empty() ? "" : source.names.front().second},
                               fmt::format("has {}, so {} compiled it, as C++23", newer->name,
                                           toolchain_of(*newer)->tool.filename().string())});
  }
  const std::string& said = result.report.output;
  const std::string& standard = goal.options.standard;
  if (!result.program && !standard.empty() && contains(said, "-std=" + standard) &&
      !contains(said, source.names.at(0).second + ":")) {
    throw InputError(
        fmt::format("this compiler does not know --std {}\n{}", standard, trim_end(said)));
  }
  if (!result.program) result.report.output += hints_for(said, source.hints);
  // A failure that names none of the author's files may be the toolchain's fault.
  const auto is_named = [&](const auto& names) {
    return contains(result.report.output, printable(names.second) + ":");
  };
  if (!result.program && std::ranges::none_of(source.names, is_named)) {
    if (const auto fault = self_test(language)) {
      throw JudgeError(
          fmt::format("the toolchain for {} does not work: {}", language.name, *fault));
    }
  }
  return result;
}

Build Builder::build_scripted(const fs::path& folder, const SourceAccess& access) {
  const auto toolchain =
      std::make_shared<const Toolchain>(scripting_toolchain(*toolchain_of(catalog_.named("cpp"))));
  const BuildPlan plan = scripted_plan(folder, access);
  const Compiler compiler(isolation_, store_, *toolchain, plan);
  std::optional<Compiled> compiled = compiler.cached();
  if (!compiled) compiled = compiler.compile();
  if (!compiled->files) return {.report = {.output = printable(compiled->output)}};
  if (!fs::exists(compiled->files->folder / "run")) {
    return {.report = {.output = "its build script makes no file named run"}};
  }
  std::vector<NamedBlob> data_files =
      data_files_among(plan.attempts.front().files, toolchain->language);
  return {std::make_shared<Program>(Program::Parts{.isolation = isolation_,
                                                   .toolchain = toolchain,
                                                   .files = std::move(*compiled->files),
                                                   .command = plan.attempts.front().run,
                                                   .allows_children = true,
                                                   .data_files = std::move(data_files),
                                                   .build_digest = compiled->digest})};
}

Build Builder::build_by_plan(const Source& source, const Language& language,
                             const BuildGoal& goal) {
  const Stopwatch clock;
  const std::shared_ptr<const Toolchain> toolchain = toolchain_of(language);
  BuildPlan plan = plan_build(*toolchain, source, goal);
  add_crates(plan, source, *toolchain, results_);
  for (BuildAttempt& attempt : plan.attempts) attempt.at_least = goal.compiling;
  const Compiler compiler(isolation_, store_, *toolchain, plan);
  std::optional<Compiled> compiled = compiler.cached();
  const bool was_cached = compiled.has_value();
  if (!compiled) {
    const std::optional<StoreEntry> needed = prerequisite_of(*toolchain, plan);
    compiled = compiler.compile(&prebuilts_, needed);
    if (!compiled->files && needed && !store_.confirm(*needed)) {
      compiled = compiler.compile(&prebuilts_, prerequisite_of(*toolchain, plan));
    }
  }

  Build result{
      .report = {clock.elapsed(), was_cached, with_users_names(compiled->output, source.names)}};
  if (!compiled->files) return result;
  const BuildAttempt& attempt = plan.attempts.at(compiled->attempt);
  if (!was_cached || !attempt.prebuilt_run_flags.empty()) prebuilts_.want(*toolchain, attempt);
  Words environment = goal.debug ? language.debug_environment : Words();
  environment.insert(environment.end(), language.environment.begin(), language.environment.end());
  const Entry& start = compiled->entry;
  const bool has_own_run = attempt.loading && start.calling == Calling::function;
  Words command = has_own_run ? attempt.loading->function_run : attempt.run;
  command.insert(command.end(), start.details.begin(), start.details.end());
  Program::Parts parts{isolation_,   toolchain,          std::move(*compiled->files),
                       start,        std::move(command), std::move(environment),
                       source.names, goal.debug};
  parts.data_files = source.data_files;
  parts.hints = source.hints;
  parts.build_digest = compiled->digest;
  if (const Words& flags = attempt.prebuilt_run_flags; !flags.empty()) {
    // A damaged file could crash a run, and the solution would be blamed.
    if (auto open = prebuilts_.find(*toolchain, attempt); open && store_.confirm(open->prebuilt)) {
      parts.prebuilt = std::move(open->prebuilt);
      parts.command.insert(parts.command.begin() + 1, flags.begin(), flags.end());
    }
  }
  result.program = std::make_shared<Program>(std::move(parts));
  return result;
}

std::optional<StoreEntry> Builder::prerequisite_of(const Toolchain& toolchain,
                                                   const BuildPlan& needy) {
  if (!needy.prerequisite) return std::nullopt;
  const std::lock_guard one_build_serves_all(prerequisite_mutex_);
  const BuildPlan plan{{*needy.prerequisite}};
  const Compiler compiler(isolation_, store_, toolchain, plan);
  std::optional<Compiled> compiled = compiler.cached();
  if (!compiled) compiled = compiler.compile();
  if (compiled->files) return std::move(compiled->files);
  throw JudgeError(fmt::format("the toolchain for {} cannot build a library\n{}",
                               toolchain.language.name, printable(compiled->output)));
}

std::optional<std::string> Builder::self_test(const Language& language) {
  const Build built = build_by_plan({.text = language.self_test}, language, {});
  if (!built.program) return "it cannot compile a small program\n" + built.report.output;
  RunSpec spec = built.program->spec({.memory = Limits().memory});
  spec.input = Blob("21\n");
  const RunResult run = built.program->run(spec);
  if (run.succeeded() && trim(run.output.read_all()) == "42") return std::nullopt;
  return "a small program does not run as it should\n" + printable(run.errors);
}

void Builder::build_ahead(int least_times_wanted) {
  try {
    for (const WantedPrebuilt& wanted : prebuilts_.take_most_wanted(least_times_wanted))
      make_prebuilt(wanted);
  } catch (const JudgeError&) {
    // Later builds are only slower for it.
  }
}

void Builder::make_prebuilt(const WantedPrebuilt& wanted) {
  const std::shared_ptr<const Toolchain> toolchain = toolchain_of(catalog_.named(wanted.language));
  const Compiler compiler(isolation_, store_, *toolchain, wanted.plan);
  if (!compiler.cached()) compiler.compile(nullptr, prerequisite_of(*toolchain, wanted.plan));
}

void Builder::make_prebuilt(const Source& source, const Language& language, const BuildGoal& goal) {
  const BuildAttempt attempt = plan_build(*toolchain_of(language), source, goal).attempts.front();
  if (!attempt.shortcuts) return;
  const std::vector<Shortcut> shortcuts = attempt.shortcuts();
  if (!shortcuts.empty()) make_prebuilt({language.id, shortcuts.front().ahead});
}

void Builder::make_prebuilt(const Language& language, const BuildGoal& goal) {
  make_prebuilt({.text = language.includes ? "#include <bits/stdc++.h>\n" : ""}, language, goal);
}

}  // namespace judge
