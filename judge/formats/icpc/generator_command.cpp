#include "formats/icpc/generator_command.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <utility>

#include "base/text.h"
#include "formats/sha2.h"

namespace judge::icpc {
namespace {

constexpr std::uint32_t seed_count = 1U << 31;

const RE2& seed_placeholder() {
  static const RE2 pattern(R"(\{seed(:[0-9]+)?\})");
  return pattern;
}

}  // namespace

std::optional<std::vector<std::string>> shell_words(std::string_view command) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    if (quote == 0 && contains(" \t\r\n", command.substr(i, 1))) {
      is_in_word = false;
      continue;
    }
    if (!std::exchange(is_in_word, true)) words.emplace_back();
    if (c == '\\' && quote != '\'') {
      if (++i == command.size()) return std::nullopt;
      // Within double quotes, a backslash escapes only itself and the quote.
      if (quote != 0 && command[i] != quote && command[i] != '\\') words.back() += c;
      words.back() += command[i];
    } else if (quote == 0 ? c == '\'' || c == '"' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  return quote == 0 ? std::optional(std::move(words)) : std::nullopt;
}

std::uint32_t seed_of_command(std::string_view salt, std::int64_t count, std::string_view command) {
  const std::string index = count == 1 ? "" : fmt::format(":{}", count - 1);
  const std::string digest = sha512_of(Blob(fmt::format("{}{}{}", salt, index, trim(command))));
  return std::stoul(digest.substr(digest.size() - 8), nullptr, 16) % seed_count;
}

bool uses_seed(const std::string& command) {
  return RE2::PartialMatch(command, seed_placeholder());
}

std::vector<std::string> arguments_with_seed(std::vector<std::string> words, std::uint32_t seed) {
  for (std::string& word : words) {
    word = substitute(word, {{"{name}", "testcase"}});
    RE2::GlobalReplace(&word, seed_placeholder(), std::to_string(seed % seed_count));
  }
  return words;
}

}  // namespace judge::icpc
