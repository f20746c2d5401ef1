#include "formats/native/vocabulary.h"

#include <map>

#include "base/yaml/document.h"
#include "formats/scratch_testing.h"

namespace judge {
namespace {

// Returns the keys or words of each object or enum that a schema defines.
std::map<std::string, vocabulary::Words> words_in_schema(const std::string& name) {
  const YamlDocument schema(fs::path(JUDGE_SOURCE_DIR) / "schemas" / name, mebibytes(1));
  std::map<std::string, vocabulary::Words> words;
  const auto gather = [&](const std::string& label, const YamlNode& definition) {
    if (const auto properties = definition.find("properties")) {
      const auto others = definition.find("additionalProperties");
      EXPECT_TRUE(others && !others->boolean()) << label << " lets unknown keys through";
      for (const auto& [key, value] : properties->entries()) words[label].emplace_back(key.text());
    }
    if (const auto choices = definition.find("enum")) {
      for (const YamlNode& word : choices->items()) words[label].emplace_back(word.text());
    }
  };
  gather("root", schema.root());
  for (const auto& [key, value] : schema.root().find("definitions").value().entries()) {
    gather(std::string(key.text()), value);
  }
  return words;
}

TEST(Schemas, ProblemSchemaHasTheLoadersWords) {
  const std::map<std::string, vocabulary::Words> wanted{
      {"root", vocabulary::problem_keys},
      {"limits", vocabulary::limit_keys},
      {"function", vocabulary::function_keys},
      {"constraint", vocabulary::constraint_keys},
      {"compare", vocabulary::compare_keys},
      {"mode", vocabulary::compare_modes},
      {"expectation", vocabulary::expectation_keys},
      {"verdict", vocabulary::case_verdicts},
      {"program", vocabulary::program_keys},
      {"protocol", vocabulary::protocols},
      {"toolchain", vocabulary::toolchain_keys},
      {"io", vocabulary::io_keys}};
  EXPECT_EQ(words_in_schema("problem.schema.json"), wanted);
}

TEST(Schemas, CasesSchemaHasTheLoadersWords) {
  const std::map<std::string, vocabulary::Words> wanted{{"group", vocabulary::group_keys},
                                                        {"case", vocabulary::case_keys},
                                                        {"recipe", vocabulary::recipe_keys},
                                                        {"scoring", vocabulary::scorings}};
  EXPECT_EQ(words_in_schema("cases.schema.json"), wanted);
}

}  // namespace
}  // namespace judge
