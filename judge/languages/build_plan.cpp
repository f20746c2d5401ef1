#include "languages/build_plan.h"

#include <fmt/format.h>
#include <algorithm>

#include "languages/skeleton.h"

namespace judge {
namespace {

Words flags_for(const Toolchain& toolchain, const BuildGoal& goal) {
  const Language& language = toolchain.language;
  Words flags = language.flags;
  const auto append = [&](const Words& more) {
    flags.insert(flags.end(), more.begin(), more.end());
  };
  // If the user has chosen warnings, ours are left out. They could hide the user's, or with -Werror
  // make errors.
  const auto chooses_warnings = [](const std::string& flag) {
    return flag.starts_with("-W") && !contains(flag, ",");
  };
  if (std::ranges::none_of(flags, chooses_warnings) &&
      std::ranges::none_of(goal.extra_flags, chooses_warnings) &&
      std::ranges::none_of(language.compile, chooses_warnings)) {
    append(language.warning_flags);
  }
  if (goal.debug) {
    append(language.debug_flags);
    for (const std::string& flag : language.optional_debug_flags) {
      if (knows_flag(toolchain, flag)) flags.push_back(flag);
    }
  }
  append(goal.extra_flags);
  if (language.includes) {
    const std::string& standard = goal.options.standard;
    const bool is_cpp = extension_of(language.source) != ".c";
    if (!standard.empty() && contains(standard, "++") == is_cpp)
      flags.push_back("-std=" + standard);
    append(goal.options.macros);
  }
  return flags;
}

}  // namespace

std::string missing_function_error(const Language& language, const BuildGoal& goal) {
  const std::string example =
      naming_fault(language, goal.function.value()).value_or(skeleton_of(language, goal.function));
  std::string text = fmt::format("{}: no function matches the problem's signature, {}\n\n",
                                 language.source, signature_of(goal.function.value()));
  for (const std::string_view line : split_lines(example)) {
    text += line.empty() ? "\n" : fmt::format("    {}\n", line);
  }
  if (goal.may_be_program) text += "\nA program that reads the arguments from stdin will do too.\n";
  return text;
}

Words expand_command(const Words& command, const Toolchain& toolchain, const Source& source,
                     const BuildGoal& goal) {
  const Language& language = toolchain.language;
  Words words;
  const auto append = [&](const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
  };
  // A folder of the solution's may have the name that the built program usually gets.
  const bool is_name_taken = std::ranges::count(language.compile, "program") > 0 &&
                             std::ranges::any_of(source.companions, [](const NamedBlob& file) {
                               return file.name.starts_with("program/");
                             });
  for (const std::string& word : command) {
    if (word == "{flags}") {
      append(flags_for(toolchain, goal));
      append(source.flags);
    } else if (is_name_taken && is_among(word, "program {program}/program")) {
      words.push_back(word + ".judge");
    } else if (word == "{sources}") {
      words.push_back(language.source);
      append(source.compiled_companions);
    } else if (word == "{link_flags}") {
      // Sanitizers cannot be linked statically.
      for (const std::string& flag : toolchain.link_flags) {
        if (!goal.debug || flag.starts_with("-fuse-ld=")) words.push_back(flag);
      }
    } else {
      words.push_back(substitute(word, {{"{tool}", toolchain.tool},
                                        {"{prefix}", toolchain.prefix},
                                        {"{source}", language.source}}));
    }
  }
  return words;
}

BuildAttempt plain_attempt(const Toolchain& toolchain, const Source& source,
                           const BuildGoal& goal) {
  const Language& language = toolchain.language;
  BuildAttempt attempt{.files = source.companions,
                       .compile = expand_command(language.compile, toolchain, source, goal),
                       .run = expand_command(language.run, toolchain, source, goal)};
  attempt.files.push_back({language.source, Blob(source.text)});
  return attempt;
}

}  // namespace judge
