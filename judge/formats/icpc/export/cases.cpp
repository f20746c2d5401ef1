#include "formats/icpc/export/cases.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/yaml/emit.h"
#include "problem/input/form.h"
#include "problem/input/laid_out.h"

namespace judge::exporter {
namespace {

// An interactive problem's input is the interactor's secret, so it never goes in data/sample.
bool is_shown(const Problem& problem, const Case& test) {
  return test.sample && !problem.interactor;
}

std::string case_name(const CaseList& cases, std::size_t index) {
  const std::string& id = cases[index]->id;
  return numbered(index, cases.size(), id.substr(id.find('/') + 1));
}

// Returns the words of `text` with the blanks of `model`, so that each number keeps its spelling.
std::string spaced_like(std::string_view model, std::string_view text) {
  std::string spaced;
  for (std::string_view::const_iterator at = model.begin(); at != model.end();) {
    if (is_space(*at)) {
      spaced += *at++;
      continue;
    }
    at = std::find_if(at, model.end(), is_space);
    const std::string_view::const_iterator word = std::ranges::find_if_not(text, is_space);
    text = {std::find_if(word, text.end(), is_space), text.end()};
    spaced.append(word, text.begin());
  }
  return spaced;
}

}  // namespace

std::vector<Diagnostic> remove_stray_blanks(Problem& problem) {
  std::vector<Diagnostic> notes;
  for (Case& test : problem.cases) {
    const Inspection found = inspect_input(problem, test);
    if (found.fault || !found.extra_blanks) continue;
    notes.push_back({found.extra_blanks->place, "the stray blanks in the input of " + test.id});
    const std::string text = test.input.bytes.read_all();
    const TextReading reading = read_laid_out(*problem.input->shape, text);
    test.input = {Blob(spaced_like(laid_out(reading.table), text))};
  }
  return notes;
}

std::string numbered(std::size_t index, std::size_t count, std::string_view name) {
  const std::string number = fmt::format("{:0{}}", index + 1, std::to_string(count).size());
  return std::ranges::all_of(name, is_digit) ? number : number + "-" + allowed_name(name);
}

std::vector<CaseList> secret_cases(const Problem& problem) {
  const auto shown = [&](const Case& test) { return is_shown(problem, test); };
  const bool all_are_shown = std::ranges::all_of(problem.cases, shown);
  std::set<std::string> required;
  for (const Group& group : problem.groups) {
    required.insert(group.required.begin(), group.required.end());
  }
  std::vector<CaseList> groups(problem.groups.size());
  for (const Case& test : problem.cases) {
    const Group& group = problem.groups[test.group];
    if (!shown(test) || all_are_shown || group.points > 0 || required.contains(group.name)) {
      groups[test.group].push_back(&test);
    }
  }
  return groups;
}

CaseList shown_cases(const Problem& problem) {
  CaseList samples;
  for (const Case& test : problem.cases) {
    if (is_shown(problem, test)) samples.push_back(&test);
  }
  return samples;
}

bool write_dialogues(const Draft& draft) {
  const Problem& problem = draft.problem;
  CaseList samples;
  for (const Case& test : problem.cases) {
    if (problem.interactor && problem.shows(test)) samples.push_back(&test);
  }
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const std::string text =
        substitute('\n' + samples[i]->dialogue, {{"\n< ", "\n<"}, {"\n> ", "\n>"}});
    draft.write("data/sample/" + case_name(samples, i) + ".interaction", text.substr(1));
  }
  return !samples.empty();
}

void CaseFiles::write(const fs::path& folder, const CaseList& cases) {
  for (std::size_t i = 0; i < cases.size(); ++i)
    write_case(folder / case_name(cases, i), *cases[i]);
}

std::vector<fs::path> CaseFiles::write_apart(const fs::path& folder, const CaseList& cases) {
  std::vector<fs::path> folders;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string name = case_name(cases, i);
    write_case(folders.emplace_back(folder / name) / name, *cases[i]);
  }
  return folders;
}

void CaseFiles::write_case(const std::string& stem, const Case& test) {
  if (const auto [first, is_new] = stems_.emplace(&test, stem); !is_new) {
    for (const char* end : {".in", ".ans"}) draft_.link(stem + end, first->second + end);
    return;
  }
  const Problem& problem = draft_.problem;
  if (!problem.inputs().has_text(test.input) || !problem.answers().has_text(test.output)) {
    throw InputError(problem.place_of(test),
                     test.id +
                         " has a line break in a value, which the plain form cannot hold, "
                         "so the problem cannot be exported; remove the case");
  }
  draft_.write(stem + ".in", problem.inputs().text(test.input));
  draft_.write(stem + ".ans", problem.answers().text(test.output));
  const std::string note(trim(test.note));
  if (note.empty()) return;
  if (draft_.is_legacy()) return draft_.write(stem + ".desc", note + "\n");
  draft_.write(stem + ".yaml", fmt::format("description: {}\n", as_yaml(Quoted{note})));
}

}  // namespace judge::exporter
