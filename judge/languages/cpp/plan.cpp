#include "languages/cpp/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "languages/cpp/c_scan.h"
#include "languages/cpp/debug_headers.h"
#include "languages/cpp/driver.h"
#include "languages/cpp/errors.h"
#include "languages/cpp/nodes.h"
#include "languages/cpp/precompile.h"
#include "languages/driver_files.h"

namespace judge {
namespace {

constexpr const char* whole_library = "bits/stdc++.h";

// The source and its local headers, for a look at what they hold.
std::string all_text_of(const Source& source) {
  std::string text = source.text;
  for (const NamedBlob& file : source.companions) text += "\n" + file.content.read_all();
  return text;
}

// The macros that flags define, as a source would. Those that configure the library are left out.
std::string macros_of_flags(const Toolchain& toolchain, const BuildGoal& goal) {
  const Words command = expand_command(toolchain.language.compile, toolchain, {}, goal);
  return "\n" + substitute(join(command, " "), {{" -D_", " "}, {" -D", "\n#define "}});
}

bool includes_whole_library(const std::vector<Include>& includes) {
  return std::ranges::count(includes, whole_library, &Include::name) > 0;
}

// What stands before a solution.
struct Prelude {
  bool has_library = false;
  std::string nodes;
};

// Sites like LeetCode put the whole library and `using namespace std` before a solution. That
// can also break one, so each way is tried, the likelier first.
std::vector<bool> library_choices(std::string_view text) {
  const std::vector<Include> includes = includes_in(text);
  if (includes.empty()) return {true, false};
  if (includes_whole_library(includes) && contains(text, "using namespace std")) return {false};
  return {false, true};
}

std::vector<Prelude> prelude_choices(const Function& function, std::string_view text) {
  std::vector<Prelude> preludes;
  for (const std::string& nodes : node_definition_choices(function, text)) {
    for (const bool has_library : library_choices(text)) preludes.push_back({has_library, nodes});
  }
  return preludes;
}

void add_prelude(Recipe& recipe, const Prelude& prelude) {
  if (prelude.has_library) {
    recipe.files.push_back({prelude_flags.back(), Blob("using namespace std;\n")});
    recipe.compile.insert(recipe.compile.end(), prelude_flags.begin(), prelude_flags.end());
  }
  if (prelude.nodes.empty()) return;
  recipe.files.push_back({cpp_nodes_file, Blob(prelude.nodes)});
  recipe.compile.insert(recipe.compile.end(), {"-include", cpp_nodes_file});
}

// The driver's main is __wrap_main, so the solution may have a main of its own, or none.
void add_driver(Recipe& recipe, const Source& source, const std::string& driver) {
  recipe.leaves_entry = true;
  recipe.files.back().content =
      Blob(fmt::format("{}\n\n#include \"{}\"\n", source.text, cpp_driver_file));
  recipe.files.push_back({cpp_driver_file, Blob(driver)});
  recipe.compile.emplace_back("-Wl,--wrap=main");
}

}  // namespace

BuildPlan plan_cpp(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  const std::string text = all_text_of(source);
  const auto kept = std::make_shared<const Source>(source);
  const auto recipe_with = [&](const Prelude& prelude, const std::string& driver) {
    Recipe recipe = plain_recipe(toolchain, source, goal);
    add_debug_headers(recipe);
    if (!driver.empty()) add_driver(recipe, source, driver);
    add_prelude(recipe, prelude);
    recipe.shortcuts = [&toolchain, kept, goal, has_library = prelude.has_library] {
      return precompiled_preambles(toolchain, *kept, goal, has_library);
    };
    return recipe;
  };
  if (!goal.function) return {{recipe_with({}, "")}};

  BuildPlan plan{.explain = [goal](const Failures& all) { return explain_cpp(all, goal); }};
  const auto add = [&](Recipe recipe, std::function<bool(const Failures&)> is_worth_trying) {
    recipe.is_worth_trying = std::move(is_worth_trying);
    plan.recipes.push_back(std::move(recipe));
  };
  const std::string& name = goal.function->name;
  const std::vector<Prelude> preludes = prelude_choices(*goal.function, text);
  const auto is_not_the_authors = std::not_fn(has_errors_of_the_author);
  // A text that lacks the name cannot define it, short of pasting tokens.
  const bool tries_function =
      goal.may_be_function &&
      (contains(text, name) || contains(text, "##") || !goal.may_be_program);
  const std::string driver =
      tries_function ? cpp_driver(*goal.function, text + macros_of_flags(toolchain, goal)) : "";
  for (std::size_t i = 0; tries_function && i < preludes.size(); ++i) {
    Recipe recipe = recipe_with(preludes[i], driver);
    if (goal.may_be_program) recipe.compile.emplace_back("-DJUDGE_MAIN_WILL_DO_");
    add(recipe,
        [](const Failures& all) { return std::ranges::all_of(all, has_errors_of_the_author); });
    // Looking for a free function is itself an error where the name is a type's, as std::rank is.
    Recipe methods_only = recipe;
    methods_only.compile.emplace_back("-DJUDGE_ONLY_METHODS_");
    add(std::move(methods_only), [=](const Failures& all) {
      return std::ranges::find_if(all, is_not_the_authors) == all.end() - 1 &&
             !has_nothing_to_call(all);
    });
    recipe.files.push_back(resource_file("cpp/judge_vouch.sh"));
    recipe.compile.insert(recipe.compile.begin(), {"/bin/sh", "judge_vouch.sh", name});
    add(std::move(recipe), [=](const Failures& all) {
      return contains(all.back(), maybe_the_librarys) && is_not_the_authors(all.back());
    });
  }
  for (std::size_t i = 0; goal.may_be_program && i < preludes.size(); ++i) {
    add(recipe_with(preludes[i], ""), [=](const Failures& all) {
      if (i > 0 && is_not_the_authors(all.back())) return false;
      if (std::ranges::any_of(all, lacks_main)) return false;
      return !tries_function || std::ranges::any_of(all, is_not_the_authors);
    });
  }
  // If it fits once nothing is private, that is why it did not.
  for (std::size_t i = 0; tries_function && i < preludes.size(); ++i) {
    Recipe recipe = recipe_with(preludes[i], driver);
    recipe.compile.insert(recipe.compile.end(), {"-fno-access-control", "-fsyntax-only"});
    recipe.refusal =
        fmt::format("{}: {} {} is private; put `public:` before it\n", toolchain.language.source,
                    goal.function->methods ? "a method of" : "the method", name);
    add(std::move(recipe), [=](const Failures& all) {
      return has_nothing_to_call(all) && (i == 0 || has_errors_of_the_author(all.back()));
    });
  }
  return plan;
}

}  // namespace judge
