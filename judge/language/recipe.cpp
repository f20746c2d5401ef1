#include "language/recipe.h"

namespace judge {

Words expand_command(const Words& command, const Toolchain& toolchain, const Source& source,
                     const BuildGoal& goal) {
  const Language& language = toolchain.language;
  Words words;
  const auto append = [&](const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
  };
  for (const std::string& word : command) {
    if (word == "{flags}") {
      append(language.flags);
      if (goal.debug) append(language.debug_flags);
      append(goal.extra_flags);
    } else if (word == "{sources}") {
      words.push_back(language.source);
      append(source.compiled_companions);
    } else if (word == "{link_flags}") {
      // Sanitizers cannot be linked statically.
      if (!goal.debug) append(toolchain.link_flags);
    } else {
      words.push_back(
          substitute(word, {{"{tool}", toolchain.tool}, {"{source}", language.source}}));
    }
  }
  return words;
}

Recipe plain_recipe(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  const Language& language = toolchain.language;
  Recipe recipe{.files = source.companions,
                .compile = expand_command(language.compile, toolchain, source, goal),
                .run = expand_command(language.run, toolchain, source, goal)};
  recipe.files.push_back({language.source, Blob(source.text)});
  return recipe;
}

}  // namespace judge
