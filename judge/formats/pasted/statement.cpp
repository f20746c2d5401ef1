#include "formats/pasted/statement.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "base/text.h"
#include "formats/pasted/phrase.h"

namespace judge {
namespace {

struct Property {
  std::string_view words;  // A sentence names the property with these words.
  // This matches a rule that states the property of the parameter @. It is empty if no rule can.
  std::string_view rule;
};

constexpr std::string_view equal_rows = R"(rectangular\(@\)|\b@\[.\]\.length ==|== @\[.\]\.length)";

constexpr std::array<Property, 11> input_properties{{
    {"sorted|increasing|decreasing|ascending|descending", R"(sorted\(@\b|@\[. \+ 1\])"},
    {"distinct|unique|duplicates?", R"((?:distinct|permutation|bst)\(@\b|@\[. \+ 1\])"},
    {"permutations?", R"(permutation\(@\b)"},
    {"binary search trees?|BSTs?", R"(bst\(@\b)"},
    {"trees?", R"(tree\(.*\b@\b|\b@\.val\b)"},
    {"matrix|matrices|grids?|board", equal_rows},
    {"binary (?:arrays?|strings?|matrix|matrices|grids?)", R"(\b@\b.*(?: in \{| matches |<= 1$))"},
    {"lower-?case|upper-?case|digits", R"(\b@\b.* matches )"},
    {"(?:same|equal) (?:length|size)", R"(\b@\b\S*\.length ==|== @\b\S*\.length)"},
    {"even (?:length|size)|(?:length|size) is even", R"(\b@\.length % 2)"},
    {"acyclic|DAG|connected (?:\\w+ )*graph|(?:non-?)?overlapping|disjoint|valid|"
     "well-formed|(?:complete|perfect|full) binary|balanced|exactly|format(?:ted)?|in the form|"
     "rotated|palindrom\\w+|subset of|anagrams? of|traversal|encoded|expression|equation|"
     "separated by|parent of|one of the following|types of quer\\w+|except|at most one|at least "
     "one",
     ""},
}};

// Cuts the sentence at a word such as "return", since what follows is about the answer.
std::string before_the_task(const std::string& sentence) {
  return rewritten(sentence, R"((?i)\b(?:returns?|find|determine|for example|e\.g\.)(?:\W.*|$))",
                   "");
}

bool is_named_in(const std::string& text, const Parameter& parameter) {
  return mentions(text, "\\b" + parameter.name + "\\b");
}

bool describes_input(const std::string& clause, const std::vector<Parameter>& parameters) {
  return mentions(clause, R"((?i)\bgiven\b|^(?:there (?:is|are|exists)|you have|we have)\b)") ||
         std::ranges::any_of(parameters, [&](const Parameter& parameter) {
           return mentions(clause,
                           fmt::format(R"(^(?:(?:The|Each|Every|All|Both)(?: \w+){{0,4}} )?)"
                                       R"({}(?:\[\w\])* (?:is|are|contains?|has|consists?)\b)",
                                       parameter.name));
         });
}

bool has_items(Type type) { return type.is_array() || type.is(Scalar::string); }

// Returns the arrays and strings that the clause names, or all of them if it names none.
std::vector<Parameter> subjects_of(const std::string& clause, std::vector<Parameter> parameters) {
  std::erase_if(parameters, [](const Parameter& each) { return !has_items(each.type); });
  const auto is_named = [&](const Parameter& each) { return is_named_in(clause, each); };
  if (std::ranges::any_of(parameters, is_named)) {
    std::erase_if(parameters, [&](const Parameter& each) { return !is_named(each); });
  }
  return parameters;
}

}  // namespace

std::vector<std::string> sentences_in(const std::string& text) {
  std::vector<std::string> sentences;
  const std::string lines = rewritten(text, R"((\w\w|\W\w|[\])'"])\. +([A-Z]))", "\\1\n\\2");
  for (const std::string_view line : split_lines(lines)) {
    std::string sentence = rewritten(std::string(trim(line)), R"(^[-*•] +|\.$)", "");
    if (!sentence.empty()) sentences.push_back(std::move(sentence));
  }
  return sentences;
}

std::vector<std::string> sizes_stated_in(const std::string& sentence,
                                         const std::vector<Parameter>& parameters) {
  std::vector<std::string> lines;
  const auto add = [&](const std::string& names, const std::string& rest) {
    for (const std::string& name : listed_in(names)) {
      const auto found = std::ranges::find(parameters, name, &Parameter::name);
      if (found != parameters.end() && has_items(found->type)) lines.push_back(name + rest);
    }
  };
  const std::string clause = before_the_task(sentence);
  for (const Groups& row :
       all_matches(sentence, R"(\b(\w+)((?:\[[a-z]\])+ ==? [\[(][^\])]*[\])]))")) {
    add(row[1], row[2]);
  }
  if (!describes_input(clause, parameters)) return lines;
  for (const Groups& pair : all_matches(clause, R"(\b(\w+)( ==? \[[a-z]\w*(?:, ?[a-z]\w*)+\]))")) {
    add(pair[1], pair[2]);
  }
  const std::string names = R"((\w+(?:(?:, \w+)*,? and \w+)?))";
  const std::string size = R"((\(?(?:\d+ ?\* ?)?\b(?:[a-zA-Z]\d?|\d+[a-z]?)\b(?: [-+*] \w+)?\)?))";
  const std::string sized = R"(\b(?:arrays?|strings?|lists?|integers|matrix|grid),? )" + names +
                            ",? (?:both |each |all )?(?:of|with) (?:the same |equal )?"
                            "(?:length|size|dimensions) ";
  const auto add_sides = [&](const std::string& arrays, const std::string& rows,
                             const std::string& columns) {
    add(arrays, ".length == " + rows);
    if (!columns.empty()) add(arrays, "[i].length == " + columns);
  };
  for (const Groups& found : all_matches(clause, fmt::format("{0}{1}(?: x {1})?", sized, size))) {
    // "of size n * m" gives a matrix its two sides, and a list its length.
    const Groups sides = whole_match(found[2], R"((\w+) \* (\w+))");
    const auto named = std::ranges::find(parameters, found[1], &Parameter::name);
    if (!sides.empty() && named != parameters.end() && named->type.depth == 2) {
      add_sides(found[1], sides[1], sides[2]);
    } else {
      add_sides(found[1], found[2], found[3]);
    }
  }
  for (const Groups& found :
       all_matches(clause, R"(\b([a-z]|\d+) [x*] ([a-z]|\d+) (?:[\w-]+ ){0,3}?)"
                           "(?:matrix|matrices|grids?|arrays?|board) " +
                               names)) {
    add_sides(found[3], found[1], found[2]);
  }
  return lines;
}

std::vector<std::string> arrays_with_loose_rows(const std::string& statement,
                                                const std::vector<std::string>& rules,
                                                const std::vector<Parameter>& parameters) {
  const std::string text = join(rules, "\n");
  const bool has_matrix = mentions(statement, R"((?i)\b(?:matrix|grid|columns?)\b)");
  std::vector<std::string> arrays;
  for (const auto& [name, type] : parameters) {
    const Substitutions subject{{"@", name}};
    const auto has_rule = [&](std::string_view rule) {
      return mentions(text, substitute(rule, subject));
    };
    if (type.depth < 2 || type.has_nodes() || !has_rule(R"(\b@\[.\]\[)")) continue;
    if (!has_rule(equal_rows) && (has_matrix || !has_rule(R"(\b@\[.\]\.length)")))
      arrays.push_back(name);
  }
  return arrays;
}

bool promises_more_than(const std::string& sentence, const std::vector<std::string>& rules,
                        const std::vector<Parameter>& parameters) {
  if (mentions(sentence, R"((?i)\b(?:guarantee[ds]?|(?:may|can|always) assume|^assume that)\b|)"
                         R"(\b(?:tests?|test ?cases|inputs?) (?:is|are|will be) generated\b)")) {
    return true;
  }
  const std::string clause = before_the_task(sentence);
  if (!describes_input(clause, parameters)) return false;
  const std::vector<Parameter> subjects = subjects_of(clause, parameters);
  return std::ranges::any_of(input_properties, [&](const Property& property) {
    if (!mentions(clause, fmt::format(R"((?i)\b(?:{})\b)", property.words))) return false;
    return property.rule.empty() || std::ranges::any_of(subjects, [&](const Parameter& subject) {
             const std::string rule = substitute(property.rule, {{"@", subject.name}});
             return !mentions(join(rules, "\n"), "(?m)" + rule);
           });
  });
}

}  // namespace judge
