#include "formats/icpc/export/cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/yaml/emit.h"
#include "problem/input/form.h"
#include "problem/input/laid_out.h"
#include "problem/input/number.h"
#include "problem/plain.h"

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

// The result has no exponent, bare point or negative zero, and the same value and decimals.
std::string strict_spelling(const std::string& written) {
  std::string text = Number::of_decimal(written).text();
  const int missing = decimals_in(written) - decimals_in(text);
  if (missing > 0) text.append(contains(text, ".") ? "" : ".").append(missing, '0');
  return text;
}

// The plain form would give a small or a large double an exponent.
void spell_out_doubles(Value& value) {
  if (value.is<Values>()) {
    Values items = value.items();
    std::ranges::for_each(items, spell_out_doubles);
    value = {std::move(items)};
  } else if (value.is<double>() && std::isfinite(value.as<double>())) {
    value = {fixed_digits(value.as<double>())};
  }
}

// A function's input is written afresh, since a stored file may be looser than the validator.
Blob exported_input(const Problem& problem, const Case& test) {
  if (!problem.function) return test.input.bytes;
  const Codec inputs = problem.inputs();
  Values values = inputs.values(test.input);
  std::ranges::for_each(values, spell_out_doubles);
  return Blob(to_plain(inputs.types(), values));
}

}  // namespace

bool respell_doubles(Table& table) {
  bool has_changed = false;
  for (const Name& name : table.shape().names) {
    if (name.type.scalar != Scalar::real) continue;
    for (std::size_t row = 0; row < table[name.column].size(); ++row) {
      const std::string written = table.spelling_at(name.column, row);
      const std::string strict = strict_spelling(written);
      if (strict == written) continue;
      table.keep_spelling(name.column, row, strict);
      has_changed = true;
    }
  }
  return has_changed;
}

std::vector<Diagnostic> make_inputs_strict(Problem& problem) {
  std::vector<Diagnostic> notes;
  if (!problem.input || problem.input->shape->layout.empty()) return notes;
  for (Case& test : problem.cases) {
    TextReading reading = read_laid_out(*problem.input->shape, test.input.bytes.read_all());
    if (reading.fault) continue;
    const bool is_respelled = respell_doubles(reading.table);
    if (!is_respelled && !reading.extra_blanks) continue;
    // An illegal input stays as it is, so that its fault is reported at its place.
    const Inspection found = inspect_input(problem, test);
    if (found.fault) continue;
    if (found.extra_blanks) {
      notes.push_back({found.extra_blanks->place, "the stray blanks in the input of " + test.id});
    }
    if (is_respelled) {
      notes.push_back({problem.place_of(test), "spellings such as 1e3, 1. or .5 in the input of " +
                                                   test.id + ", which gets plain decimals"});
    }
    test.input = {Blob(laid_out(reading.table))};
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

bool write_dialogues(const Package& package) {
  const Problem& problem = package.problem;
  CaseList samples;
  for (const Case& test : problem.cases) {
    if (problem.interactor && problem.shows(test)) samples.push_back(&test);
  }
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const std::string text =
        substitute('\n' + samples[i]->dialogue, {{"\n< ", "\n<"}, {"\n> ", "\n>"}});
    package.write("data/sample/" + case_name(samples, i) + ".interaction", text.substr(1));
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
    for (const char* end : {".in", ".ans"}) package_.link(stem + end, first->second + end);
    return;
  }
  const Problem& problem = package_.problem;
  if (!problem.inputs().has_text(test.input) || !problem.answers().has_text(test.output)) {
    throw InputError(problem.place_of(test),
                     test.id +
                         " has a line break in a value, which the plain form cannot hold, "
                         "so the problem cannot be exported; remove the case");
  }
  package_.write(stem + ".in", exported_input(problem, test));
  package_.write(stem + ".ans", problem.answers().text(test.output));
  const std::string note(trim(test.note));
  if (note.empty()) return;
  if (package_.is_legacy()) return package_.write(stem + ".desc", note + "\n");
  package_.write(stem + ".yaml", fmt::format("description: {}\n", as_yaml(Quoted{note})));
}

}  // namespace judge::exporter
