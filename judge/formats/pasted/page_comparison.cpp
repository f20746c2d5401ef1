#include "formats/pasted/page_comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/text.h"
#include "formats/pasted/notation.h"
#include "formats/pasted/phrase.h"
#include "formats/pasted/statement.h"

namespace judge {
namespace {

bool speaks_of_order(const std::string& sentence) {
  return mentions(
      sentence,
      R"((?i)\b(?:return|returned|answer|output|result|appear|listed|ties?)\b.*\b(?:in|with) any (?:\w+ )?order|)"
      R"(order of (?:the|your) (?:output|answer|result).* (?:does not|doesn't) matter)");
}

// Whether the sentence allows every order. "In any order that ..." and "if two are equal, return
// them in any order" allow only some. In "by making the swaps in any order", the order may be that
// of the steps and not of the answer.
bool frees_all_order(const std::string& sentence) {
  return mentions(sentence,
                  R"((?i)\(in any order\)|)"
                  R"((?: any (?:arbitrary )?order(?: you (?:like|want))?| matter)\)?$)") &&
         !mentions(
             sentence,
             R"((?i)^(?:if|when|in case)\b|\b(?:ties?|tied|appear)\b|)"
             R"(\b(?:return|returned)\b.*\b(?:sorted|ordered|lexicographic\w*)\b|)"
             R"(\b(?:by|after|when) \w+ing\b.* any |\b(?:can|may) be (?:applied|done|made|performed)\b)");
}

bool allows_other_answers(const std::string& sentence) {
  // A sentence about rounding errors needs no checker, since the comparison has a tolerance.
  if (mentions(sentence, R"(\b(?:error|within)\b.* 10\^?-\d)")) return false;
  return mentions(
      sentence,
      R"((?i)\b(?:return|output|print) (?:any|either)\b|\bany (?:one )?of them\b|)"
      R"(\breturn (?:the|an?) (?:index|indices|position|label|name|coordinates?) (?:to|of|for) any\b|)"
      R"(\bany (?:valid |correct |such )?(?:answer|solution)\b|\b(?:any|either)\b.* (?:be|is|are) accept(?:ed|able)|)"
      R"(\balso (?:be )?(?:an? |considered )?(?:accepted|acceptable|valid|correct)|)"
      R"(\b(?:one|another|other) (?:possible|valid|accepted|correct) (?:answer|output|solution)s?\b|)"
      R"(\b(?:random(?:ly)? pick|returns? a random|at random)|)"
      R"(\b(?:multiple|several|many|more than one)\b.*\b(?:return|output|print)\b.*\bany\b)");
}

// Until there is a checker, `stress` may blame a right solution. The unchecked constraint makes it
// quote the page's sentence when it does.
void ask_for_checker(const std::string& sentence, Draft& draft) {
  draft.omit(fmt::format(
      "The page may allow several answers; if so, write a checker.cpp. It says: {}", sentence));
  draft.problem.unchecked_constraints.push_back(
      fmt::format("The input has only one right answer, as there is no checker for: {}", sentence));
}

void free_order(const std::string& page, Type type, Draft& draft) {
  Comparison& comparison = draft.problem.comparison;
  comparison.mode = Comparison::Mode::unordered;
  const bool holds_sets = mentions(
      page,
      R"((?i)\b(?:return|group|find)\b[^.\n]*\b(?:subsets|combinations|triplets|quadruplets|anagrams)\b|)"
      R"(group (?:together|all)|integers in the lists)");
  const bool is_nested = type.depth > 1 && !type.item().is_node();
  if (is_nested && holds_sets) comparison.depth = 2;
  draft.omit(
      fmt::format("The statement allows any order, so `compare` is unordered{}; change that if "
                  "it means less or more",
                  !is_nested   ? ""
                  : holds_sets ? " within each item too (`depth: 2`)"
                               : ", but not within each item"));
}

}  // namespace

void add_page_comparison(std::string_view page, Draft& draft) {
  const std::string text = rewritten(in_plain_notation(page), "[*_]([A-Za-z][^*_\n]*)[*_]", "\\1");
  const Type type = draft.problem.answers().type();
  const bool can_be_unordered =
      type.methods == nullptr && type.is_array() && !(type.is_node() && type.has_trees());
  const std::vector<std::string> sentences = sentences_in(text);
  const bool has_items = type.is_array() || type.is(Scalar::string);
  const auto needs_checker = std::ranges::find_if(sentences, [&](const std::string& sentence) {
    if (!speaks_of_order(sentence)) return allows_other_answers(sentence);
    return has_items && !(can_be_unordered && frees_all_order(sentence));
  });
  if (needs_checker != sentences.end()) ask_for_checker(*needs_checker, draft);
  std::vector<std::string> orders;
  std::ranges::copy_if(sentences, std::back_inserter(orders), speaks_of_order);
  if (can_be_unordered && !orders.empty() && std::ranges::all_of(orders, frees_all_order)) {
    free_order(text, type, draft);
  }
}

}  // namespace judge
