#include "problem/problem.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "problem/case_recipe.h"

namespace judge {

std::string IoFiles::in_words() const {
  return fmt::format("reads {} and writes {}", input.empty() ? "stdin" : input,
                     output.empty() ? "stdout" : output);
}

bool is_io_file_name(std::string_view name) {
  const auto is_fit = [](char c) { return is_identifier_char(c) || c == '.' || c == '-'; };
  return !name.empty() && name.size() <= 100 && name.front() != '.' &&
         std::ranges::all_of(name, is_fit);
}

Case Case::as_shown() const {
  Case shown = *this;
  shown.input = shown_input.value_or(input);
  shown.output = shown_output.value_or(output);
  return shown;
}

void Problem::note(Severity severity, Diagnostic diagnostic) {
  findings.push_back({severity, std::move(diagnostic)});
}

void Problem::note_all(Severity severity, const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) note(severity, diagnostic);
}

void Problem::warn(Diagnostic diagnostic) { note(Severity::warning, std::move(diagnostic)); }

std::vector<Diagnostic> Problem::found(Severity severity) const {
  std::vector<Diagnostic> diagnostics;
  for (const ProblemFinding& finding : findings) {
    if (finding.severity == severity) diagnostics.push_back(finding.diagnostic);
  }
  return diagnostics;
}

void Problem::require_one_reference() const {
  if (!reference || !rival_reference) return;
  throw InputError(
      {folder.string()},
      fmt::format("has both {} and {}, so it is unclear whose answers to store; "
                  "remove one, or move it to submissions/accepted/",
                  reference->filename().string(), rival_reference->filename().string()));
}

bool Problem::has_points() const {
  return std::ranges::any_of(groups, [](const Group& group) { return group.points.has_value(); });
}

bool Problem::has_dialogue(const Case& test) const {
  return interactor && settings_of(test).pass <= interactive_passes.value_or(passes);
}

std::string Problem::read_statement(Bytes most) const {
  return statement_text.empty() ? read_text_file(statement.value(), most) : statement_text;
}

Place Problem::place_of(const Case& test) const {
  if (test.recipe && !test.recipe->place.file.empty()) return test.recipe->place;
  if (test.line == 0) return {test.input.bytes.path()};
  return {groups.at(test.group).file, test.line};
}

const CaseSettings& Problem::settings_of(const Case& test) const {
  static const CaseSettings defaults;
  if (test.settings) return *test.settings;
  return usual_settings ? *usual_settings : defaults;
}

std::size_t Problem::index_of_group(std::string_view group) const {
  return std::ranges::find(groups, group, &Group::name) - groups.begin();
}

const Case& Problem::find_case(std::string_view id) const {
  std::vector<std::string> ids;
  for (const Case& test : cases) {
    if (test.id == id) return test;
    ids.push_back(test.id);
  }
  throw InputError(fmt::format("{} has no case '{}'; {}", name, id, suggest(id, ids)));
}

const Case& Problem::case_meant_by(std::string_view words) const {
  if (const auto exact = std::ranges::find(cases, words, &Case::id); exact != cases.end())
    return *exact;
  const std::string wanted(words.ends_with(".in") ? words.substr(0, words.size() - 3) : words);
  const std::size_t digits = wanted.find_last_not_of("0123456789") + 1;
  const bool is_a_position =
      digits < wanted.size() && wanted.size() - digits < 9 &&
      (digits == 0 || is_among(wanted.substr(0, digits), "sample sample- example example-"));
  std::vector<const Case*> named;
  std::vector<const Case*> counted;
  for (const Case& test : cases) {
    if (test.id == wanted || test.id.ends_with("/" + wanted)) named.push_back(&test);
    if (test.sample) counted.push_back(&test);
  }
  const auto is_sample = [](const Case* test) { return test->sample; };
  if (is_a_position && std::ranges::any_of(named, is_sample))
    std::erase_if(named, std::not_fn(is_sample));
  const std::size_t position = is_a_position ? std::stoul(wanted.substr(digits)) : 0;
  const bool names_a_sample = !named.empty() && named.front()->sample;
  if (!names_a_sample && position >= 1 && position <= counted.size()) return *counted[position - 1];
  if (named.size() == 1) return *named.front();
  if (named.empty()) return find_case(words);
  throw InputError(fmt::format("'{}' may be the case {} or {}; give its whole id", words,
                               named[0]->id, named[1]->id));
}

const Group* Problem::find_group(std::string_view group) const {
  for (const std::vector<Group>* list : {&groups, &empty_groups}) {
    const auto found = std::ranges::find(*list, group, &Group::name);
    if (found != list->end()) return &*found;
  }
  return nullptr;
}

const Group* Problem::group_joined_by(const Case& blank, const std::string& group) const {
  if (blank.group < groups.size()) return &groups[blank.group];
  const Group* empty = find_group(group);
  return empty != nullptr ? empty : find_group("secret/" + group);
}

bool Problem::stands_for(const Case& test, const Group* target) const {
  return target == nullptr || !target->points || test.group >= groups.size() ||
         &groups[test.group] == target;
}

bool Problem::has_subtasks() const {
  const auto has_own = [](const Group& each) {
    return each.settings && (each.settings->input || !each.settings->validator_arguments.empty());
  };
  return std::ranges::any_of(groups, has_own) || std::ranges::any_of(empty_groups, has_own);
}

}  // namespace judge
