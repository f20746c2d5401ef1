#include "languages/language_file.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "languages/crash_report.h"
#include "languages/resources.h"

namespace judge {
namespace {

std::vector<Language> languages_after(std::string text) {
  std::vector<Language> languages;
  apply_language_file("built-in", std::string(languages_resource("languages.yaml")), languages);
  apply_language_file("mine.yaml", std::move(text), languages);
  return languages;
}

Language language_after(std::string text, std::string_view id) {
  const std::vector<Language> languages = languages_after(std::move(text));
  return languages.at(std::ranges::find(languages, id, &Language::id) - languages.begin());
}

TEST(LanguageFile, TheBuiltInPatternsCompile) {
  const std::vector<Language> languages = languages_after("");
  EXPECT_EQ(languages.size(), 11U);
  for (const Language& language : languages) {
    EXPECT_EQ(crash_pattern_fault(language.crash_cause), std::nullopt) << language.id;
    EXPECT_EQ(crash_pattern_fault(language.crash_line), std::nullopt) << language.id;
  }
}

TEST(LanguageFile, ChangesOnlyTheKeysThatItNames) {
  const Language cpp = language_after("cpp: {flags: -O1 -Wall, extra_flags: [-DA=b c]}", "cpp");
  EXPECT_EQ(cpp.flags, (Words{"-O1", "-Wall", "-DA=b c"}));
  EXPECT_EQ(cpp.tools, Words{"g++"});
}

TEST(LanguageFile, ACopyTakesNoExtensionsUnlessItNamesThem) {
  EXPECT_EQ(language_after("old: {like: cpp}", "old").extensions, Words{});
  EXPECT_EQ(language_after("old: {like: cpp}", "old").driver, "cpp");
  EXPECT_EQ(language_after("pypy: {extensions: .py}", "python").extensions, Words{".py3"});
}

TEST(LanguageFile, NamesThePlaceAndTheRemedyOfAFault) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"pyhton: {flags: -O}", "1:1: unknown language 'pyhton'; did you mean 'python'"},
      {"cpp:\n  flag: -O", "2:3: unknown key 'flag'"},
      {"x: {like: cp}", "did you mean 'cpp'"},
      {"x: {run: /bin/x}", "x has no 'tools'"},
      {"cpp: {driver: jav}", "did you mean 'java'"},
      {"pypy: {fork_server: pyton}", "did you mean 'python'"},
      {"cpp: {run: [{tool}]}", "in quotes"},
      {"cpp: {run: ['{programme}/a']}", "did you mean '{program}'"},
      {"cpp: {compile: g++ a.cpp}", "or a whole path"},
      {"cpp: {extensions: [cpp]}", "with its dot"},
      {"cpp: {environment: [A]}", "NAME=value"},
      {"cpp: {source: ../a.cpp}", "a file's name"},
      {"cpp: {needs: [lib]}", "a whole path"},
      {"cpp: {needs: [/usr]}", "solutions could read all of this folder"},
      {"cpp: {runtime_memory: lots}", "a size such as"},
      {"cpp: {crash_cause: '('}", "not an RE2 pattern"},
      {"cpp: {crash_line: 'x'}", "in parentheses"},
      {"- cpp", "1:1: expected"},
  };
  for (const auto& [text, words] : faults) {
    try {
      languages_after(text);
      ADD_FAILURE() << text;
    } catch (const InputError& error) {
      const std::string message = describe(error.diagnostics().front());
      EXPECT_TRUE(message.starts_with("mine.yaml:") && contains(message, words)) << message;
    }
  }
}

}  // namespace
}  // namespace judge
