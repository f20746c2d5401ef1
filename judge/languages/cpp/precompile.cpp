#include "languages/cpp/precompile.h"

#include <fmt/format.h>

#include <algorithm>

#include "languages/cpp/ac_library.h"
#include "languages/cpp/debug_headers.h"
#include "languages/cpp/nodes.h"
#include "languages/cpp/preamble.h"
#include "languages/driver_files.h"

namespace judge {
namespace {

constexpr const char* preamble_file = "judge_preamble.h";

// The first header is empty, unless the compiler accepts the precompiled header beside it, which it
// does only if the flags and macros agree. Otherwise the preamble is included as plain text.
constexpr std::string_view use_of_preamble =
    "#include <judge_precompiled.h>\n"
    "#ifndef JUDGE_PRECOMPILED_\n#include \"judge_preamble.h\"\n#endif\n";

NamedBlob preamble_file_of(const Preamble& preamble) {
  return {preamble_file, Blob("#define JUDGE_PRECOMPILED_\n" + preamble.header)};
}

// Returns the language's compile command without its files and its flags for the linker.
Words compiler_and_flags(const Toolchain& toolchain, const BuildGoal& goal) {
  Words words;
  const Words& command = toolchain.language.compile;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const std::string& word = command[i];
    if (word == "-o") {
      ++i;
    } else if (!is_among(word, "{source} {sources} {link_flags}")) {
      words.push_back(word);
    }
  }
  words = expand_command(words, toolchain, {}, goal);
  std::erase_if(words, [](const std::string& word) {
    return word.starts_with("-Wl,") || word.starts_with("-l");
  });
  return words;
}

BuildPlan plan_to_precompile(const Toolchain& toolchain, const Preamble& preamble,
                             const BuildGoal& goal) {
  const auto script = [&](const std::string& name, Words words, const BuildGoal& flags_for) {
    const Words compiler = compiler_and_flags(toolchain, flags_for);
    words.insert(words.begin(), {"/bin/sh", name});
    words.insert(words.end(), compiler.begin(), compiler.end());
    return BuildAttempt{.files = {resource_file("cpp/" + name)},
                        .compile = std::move(words),
                        .time_limit = std::chrono::minutes(2)};
  };
  BuildAttempt plugin = script("make_plugin.sh", {}, {});
  plugin.files.push_back(resource_file("cpp/instantiate_plugin.cpp.in"));
  BuildAttempt header = script("precompile.sh", {"{prerequisite}/instantiate.so"}, goal);
  for (const auto& [name, content] : preamble.local_headers) {
    header.files.push_back({name, Blob(with_ac_library_inline(content.read_all()))});
  }
  header.files.push_back(preamble_file_of(preamble));
  add_debug_headers(header);
  return {.attempts = {std::move(header)}, .prerequisite = std::move(plugin)};
}

// The source stays as it is, for messages to quote, and a copy of its later part is compiled.
void compile_the_rest(BuildAttempt& attempt, const std::string& source, const Preamble& preamble) {
  const std::string rest = "judge_rest" + extension_of(source);
  const std::string text =
      std::ranges::find(attempt.files, source, &NamedBlob::name)->content.read_all();
  attempt.files.push_back(preamble_file_of(preamble));
  Words& words = attempt.compile;
  // With -include, the nodes would come before the precompiled header, which must be first. They
  // may follow it if it holds nothing of the user's.
  std::string nodes;
  if (const auto file = std::ranges::find(words, cpp_nodes_file);
      file != words.end() && preamble.end == 0) {
    nodes = fmt::format("#include \"{}\"\n", cpp_nodes_file);
    words.erase(file - 1, file + 1);
  }
  attempt.files.push_back(
      {rest, Blob(fmt::format("{}{}{}{}", use_of_preamble, nodes, preamble.resumption,
                              text.substr(preamble.end)))});
  const auto prelude =
      std::search(words.begin(), words.end(), prelude_flags.begin(), prelude_flags.end());
  if (prelude != words.end()) words.erase(prelude, prelude + std::ssize(prelude_flags));
  std::ranges::replace(words, source, rest);
  words.emplace_back("-I{prebuilt}");
}

// A wrapper or a forced include could put anything before the preamble.
bool is_a_plain_compiler_call(const Language& language) {
  const auto forces_a_file = [](const std::string& word) {
    return word.starts_with("-include") || word.starts_with("--include") ||
           word.starts_with("-imacros") || word.starts_with('@');
  };
  const auto is_source = [](const std::string& word) {
    return is_among(word, "{source} {sources}");
  };
  return language.compile.front() == "{tool}" && std::ranges::any_of(language.compile, is_source) &&
         std::ranges::none_of(language.compile, forces_a_file) &&
         std::ranges::none_of(language.flags, forces_a_file);
}

}  // namespace

std::vector<Shortcut> precompiled_preambles(const Toolchain& toolchain, const Source& source,
                                            const BuildGoal& goal, bool has_prelude) {
  if (!is_a_plain_compiler_call(toolchain.language)) return {};
  const std::string& name = toolchain.language.source;
  const std::vector<Preamble> preambles =
      preambles_of(source.text, name, source.companions, has_prelude);
  std::vector<Shortcut> shortcuts;
  const auto add = [&](const Preamble& preamble, const Words& macros, bool is_worth_building) {
    const BuildGoal flags_for{.debug = goal.debug,
                              .options = {macros, goal.options.standard},
                              .extra_flags = goal.extra_flags};
    shortcuts.push_back(
        {plan_to_precompile(toolchain, preamble, flags_for),
         [name, preamble](BuildAttempt& attempt) { compile_the_rest(attempt, name, preamble); },
         is_worth_building});
  };
  // The user may be editing a local header, so the part before it is worth having too.
  bool follows_local_header = true;
  for (const Preamble& preamble : preambles) {
    const bool has_local_header = !preamble.local_headers.empty();
    add(preamble, goal.options.macros,
        shortcuts.empty() || (follows_local_header && !has_local_header));
    follows_local_header = has_local_header;
  }
  // A preamble that was built without the user's macros serves if it never mentions them. The
  // compiler checks that for -D, but not for -U.
  const auto defines = [](const std::string& flag) { return flag.starts_with("-D"); };
  if (!goal.options.macros.empty() && std::ranges::all_of(goal.options.macros, defines)) {
    for (const Preamble& preamble : preambles) add(preamble, {}, false);
  }
  return shortcuts;
}

}  // namespace judge
