#include "languages/cpp/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "languages/cpp/c_scan.h"
#include "languages/cpp/debug_headers.h"
#include "languages/cpp/driver.h"
#include "languages/cpp/errors.h"
#include "languages/cpp/nodes.h"
#include "languages/cpp/outline.h"
#include "languages/cpp/precompile.h"
#include "languages/driver_files.h"

namespace judge {
namespace {

// The macros that flags define, as a source would. Those that configure the library are left out.
std::string macros_of_flags(const Toolchain& toolchain, const BuildGoal& goal) {
  const Words command = expand_command(toolchain.language.compile, toolchain, {}, goal);
  std::string lines;
  for (std::size_t i = 0; i < command.size(); ++i) {
    if (!command[i].starts_with("-D")) continue;
    const std::string macro =
        command[i] == "-D" && i + 1 < command.size() ? command[i + 1] : command[i].substr(2);
    if (!macro.starts_with('_')) lines += fmt::format("#define {}\n", macro);
  }
  return lines;
}

// What is put before a solution.
struct Prelude {
  bool has_library = false;
  std::string nodes;

  bool operator==(const Prelude&) const = default;
};

bool opens_with_whole_library(std::string_view text) {
  const std::size_t end = text.find("using namespace std");
  return end != std::string_view::npos && !contains(text.substr(0, end), "#if") &&
         std::ranges::count(includes_in(text.substr(0, end)), "bits/stdc++.h", &Include::name) > 0;
}

// Sites like LeetCode put the whole library and `using namespace std` before a solution. That can
// also break one, so the source is tried as written too.
std::vector<Prelude> preludes_for(const Source& source, const Function& function,
                                  const CppOutline& outline) {
  const Prelude as_written{false, nodes_that_it_lacks(function, outline)};
  const Prelude sites{!opens_with_whole_library(source.text), nodes_of_the_site(function, outline)};
  if (sites == as_written) return {as_written};
  if (includes_in(source.text).empty()) return {sites, as_written};
  return {as_written, sites};
}

class CppPlanner {
 public:
  CppPlanner(const Toolchain& toolchain, const Source& source, const BuildGoal& goal)
      : toolchain_(toolchain), source_(std::make_shared<const Source>(source)), goal_(goal) {}

  // The driver's main is __wrap_main, so the solution may have a main of its own, or none.
  BuildAttempt attempt(const Prelude& prelude, const std::string& driver = "") const {
    BuildAttempt attempt = plain_attempt(toolchain_, *source_, goal_);
    add_debug_headers(attempt);
    if (!driver.empty()) {
      attempt.leaves_entry = true;
      attempt.files.back().content =
          Blob(fmt::format("{}\n\n#include \"{}\"\n", source_->text, cpp_driver_file));
      attempt.files.push_back({cpp_driver_file, Blob(driver)});
      attempt.compile.emplace_back("-Wl,--wrap=main");
    }
    if (prelude.has_library) {
      attempt.files.push_back({prelude_flags.back(), Blob("using namespace std;\n")});
      attempt.compile.insert(attempt.compile.end(), prelude_flags.begin(), prelude_flags.end());
    }
    if (!prelude.nodes.empty()) {
      attempt.files.push_back({cpp_nodes_file, Blob(prelude.nodes)});
      attempt.compile.insert(attempt.compile.end(), {"-include", cpp_nodes_file});
    }
    attempt.shortcuts = [&toolchain = toolchain_, source = source_, goal = goal_,
                         has_library = prelude.has_library] {
      return precompiled_preambles(toolchain, *source, goal, has_library);
    };
    return attempt;
  }

  BuildPlan plan_for(const Function& function) const {
    const std::string text = with_headers_in_place(*source_) + macros_of_flags(toolchain_, goal_);
    const CppOutline outline(text);
    const std::vector<Prelude> preludes = preludes_for(*source_, function, outline);
    const bool may_be_free = !function.methods && outline.may_declare_function(function.name);
    const bool may_have_main = outline.may_declare_function("main");
    const bool may_run_main = goal_.may_be_program && may_have_main;
    const bool is_called = goal_.may_be_function &&
                           (may_be_free || outline.names(function.name) || !goal_.may_be_program);
    const std::string driver = is_called ? cpp_driver(function, text, may_be_free) : "";

    BuildPlan plan;
    for (const Prelude& prelude : preludes) {
      Words& command = plan.attempts.emplace_back(attempt(prelude, driver)).compile;
      if (is_called && may_run_main) command.emplace_back("-DJUDGE_MAIN_WILL_DO_");
      if (is_called && may_be_free) vouch_for(function.name, plan.attempts.back());
    }
    if (is_called && may_run_main) plan.attempts.push_back(attempt(preludes.front()));

    // After an unclosed brace the errors are in the driver, so a compile without it explains them.
    const bool is_unclosed = !outline.has_matching_braces();
    const Prelude& fullest = *std::ranges::max_element(preludes, {}, &Prelude::has_library);
    if (is_called && is_unclosed) {
      plan.attempts.push_back(only_checking(attempt(fullest), nothing_to_call_error(goal_)));
    } else if (is_called) {
      plan.attempts.push_back(search_of_private_methods(fullest, function, text));
    }
    plan.explain = [goal = goal_, is_unclosed](const Failures& all) {
      return is_unclosed && has_errors_of_the_author(all.back()) ? all.back()
                                                                 : explain_cpp(all, goal);
    };
    return plan;
  }

 private:
  // The script compiles, and then checks that the free function which the driver chose is the
  // solution's own.
  static void vouch_for(const std::string& name, BuildAttempt& attempt) {
    attempt.files.push_back(resource_file("cpp/judge_vouch.sh"));
    attempt.compile.insert(attempt.compile.begin(),
                           {"/bin/sh", "judge_vouch.sh", name, std::string(no_matching_function)});
  }

  // Turns an attempt into one that makes no program. `conclusion` is the error if it finds no
  // fault.
  static BuildAttempt only_checking(BuildAttempt attempt, std::string conclusion) {
    attempt.compile.emplace_back("-fsyntax-only");
    attempt.refusal = std::move(conclusion);
    return attempt;
  }

  // If a method fits once access control is off, the error can say that it is private.
  BuildAttempt search_of_private_methods(const Prelude& prelude, const Function& function,
                                         std::string_view text) const {
    BuildAttempt search = only_checking(
        attempt(prelude, cpp_driver(function, text, false)),
        fmt::format("{}: {} {} is private; put `public:` before it\n", toolchain_.language.source,
                    function.methods ? "a method of" : "the method", function.name));
    search.compile.emplace_back("-fno-access-control");
    search.is_worth_trying = has_nothing_to_call;
    return search;
  }

  const Toolchain& toolchain_;
  std::shared_ptr<const Source> source_;
  const BuildGoal& goal_;
};

}  // namespace

BuildPlan plan_cpp(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  const CppPlanner planner(toolchain, source, goal);
  return goal.function ? planner.plan_for(*goal.function) : BuildPlan{{planner.attempt({})}};
}

CppRecord cpp_record_in(const fs::path& built) {
  const auto kept = [&](const std::string& name) {
    return fs::exists(built / name) ? Blob::file(built / name).read_all() : "";
  };
  const std::string opening = kept(prelude_flags.back());
  return {.library = opening.empty() ? "" : "#include <bits/stdc++.h>\n" + opening,
          .nodes = kept(cpp_nodes_file),
          .driver = kept(cpp_driver_file)};
}

}  // namespace judge
