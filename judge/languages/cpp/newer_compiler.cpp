#include "languages/cpp/newer_compiler.h"

#include "base/text.h"
#include "languages/cpp/c_scan.h"

namespace judge {

std::optional<Language> newer_cpp_for(const Toolchain& usual, std::string_view text,
                                      std::string_view said, bool is_function_problem) {
  if (usual.language.driver != "cpp") return std::nullopt;
  const std::vector<std::string_view> tokens = c_tokens(text);
  bool has_object_parameter = false;
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    has_object_parameter |= tokens[i - 2] == "(" && tokens[i - 1] == "this" &&
                            is_identifier_char(tokens[i].front()) && !is_among(tokens[i], "and or");
  }
  // LeetCode's Clang takes this. A contest's g++ does not, so there it stays an error.
  const bool captures_array =
      is_function_problem && contains(said, "sorry, unimplemented: capture of variably-modified");
  if (!has_object_parameter && !captures_array) return std::nullopt;
  Language newer = usual.language;
  newer.id += "+clang";
  newer.name =
      has_object_parameter ? "C++23's `this auto`" : "a lambda over a variable-length array";
  newer.tools = {"clang++-22", "clang++-21", "clang++-20", "clang++-19", "clang++-18"};
  newer.package = "clang-19";
  newer.flags.emplace_back("-std=gnu++23");
  // Behind a wrapper, Clang gets none of the precompiled headers, which are made for g++.
  newer.compile.insert(newer.compile.begin(), "/usr/bin/env");
  newer.needs.insert(newer.needs.end(), usual.needs.begin(), usual.needs.end());
  return newer;
}

}  // namespace judge
