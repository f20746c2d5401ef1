#include "formats/native/recipe_list.h"

#include <fmt/format.h>

#include "base/text.h"
#include "formats/native/case_file.h"
#include "formats/native/vocabulary.h"
#include "formats/native/yaml_value.h"
#include "problem/case_recipe.h"

namespace judge {
namespace {

constexpr std::int64_t most_cases_of_a_recipe = 10'000;

fs::path generator_of(const YamlNode& recipe, const Problem& problem) {
  const auto named = recipe.find("generator");
  if (!named && problem.generator) return problem.generator->path;
  if (!named) recipe.fail("the problem has no generator; name one with 'generator'");
  return path_at(*named, problem.folder, FolderBoundary(problem.folder));
}

std::int64_t count_in(const YamlNode& recipe) {
  const auto node = recipe.find("count");
  if (!node) return 1;
  const auto count = read_value(*node, {Scalar::int64}, "count").as<std::int64_t>();
  if (count < 1 || count > most_cases_of_a_recipe) {
    node->fail_expecting(fmt::format("a count from 1 to {}", most_cases_of_a_recipe));
  }
  return count;
}

}  // namespace

std::vector<Case> cases_of_recipe(const YamlNode& recipe, const Case& model,
                                  const Problem& problem) {
  if (!recipe.is_map()) recipe.fail_expecting("a recipe, with 'name' and 'arguments'");
  recipe.allow_keys(vocabulary::recipe_keys);
  const fs::path generator = generator_of(recipe, problem);
  const auto name = recipe.find("name");
  const std::string stem = name ? std::string(name->text()) : generator.stem().string();
  parsed_at(name.value_or(recipe), [&] { check_case_name(stem); });
  const auto listed = recipe.find("arguments");
  const auto arguments = listed ? arguments_at(*listed) : std::vector<std::string>();

  const auto sample = recipe.find("sample");

  std::vector<Case> cases(count_in(recipe), model);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string seed = std::to_string(i + 1);
    ProblemProgram call{.path = generator, .arguments = arguments};
    for (std::string& word : call.arguments) word = substitute(word, {{"{seed}", seed}});
    if (sample) cases[i].sample = sample->boolean();
    cases[i].id += fmt::format("{}-{}", stem, seed);
    cases[i].recipe = std::make_shared<CaseRecipe>(CaseRecipe{.generator = std::move(call)});
  }
  return cases;
}

std::vector<std::string> arguments_at(const YamlNode& node) {
  std::vector<std::string> words;
  for (const YamlNode& item : node.one_or_many()) {
    if (item.is_map()) item.fail_expecting(R"(a word; braces need quotes, as in "{seed}")");
    words.emplace_back(item.text());
  }
  return words;
}

}  // namespace judge
