#include "authoring/add.h"

#include <fmt/format.h>

#include "authoring/answered.h"
#include "authoring/legality.h"
#include "formats/case_changer.h"
#include "formats/case_writer.h"
#include "formats/native/case_text.h"
#include "formats/native/given_case.h"
#include "grade/reference.h"

namespace judge {
namespace {

class CaseAdder {
 public:
  CaseAdder(const Problem& problem, const AddRequest& request, Builder& builder,
            const Settings& settings)
      : problem_(problem), request_(request), builder_(builder), settings_(settings) {}

  AddOutcome run() {
    outcome_.test = blank_case(problem_, group());
    read_values();
    if (is_refused()) return outcome_;
    if (const Case* twin = case_with_the_input()) {
      const bool has_answer = !problem_.interactor && (request_.output || problem_.reference);
      if (request_.force && has_answer) {
        replace_answers(*twin);
      } else {
        report_as_present(*twin);
      }
      note_unused_options(*twin);
      return outcome_;
    }
    check_storable(problem_, group(), request_.name);
    refuse_if_illegal();
    if (!is_refused()) settle_answer();
    if (!is_refused()) store();
    return outcome_;
  }

 private:
  bool is_refused() const { return !outcome_.objections.empty(); }
  void refuse(std::string reason) { outcome_.objections.push_back({.message = std::move(reason)}); }

  // A package keeps its samples in a group of their own.
  std::string group() const {
    return request_.sample && problem_.cases_folder == "data/secret" ? "sample" : request_.group;
  }

  void read_values() {
    Case& test = outcome_.test;
    test.input = request_.input_file
                     ? input_from_given_file(*request_.input_file, problem_, outcome_.objections)
                     : input_from_words("--input", request_.input, problem_, outcome_.objections);
    if (request_.output)
      test.output = output_from_words("--output", *request_.output, problem_, test.input);
  }

  const Case* case_with_the_input() const {
    const IdsByInput ids = cases_like(problem_, {outcome_.test.input}, group(), outcome_.test);
    const auto found = ids.find(problem_.identity_of(outcome_.test.input));
    return found == ids.end() ? nullptr : &problem_.find_case(found->second);
  }

  // Returns the reason why --output would be judged wrong on `test`, or nothing if it would pass.
  std::optional<std::string> dispute(const Jury& jury, const Case& test) const {
    if (!request_.output || !problem_.is_decided_by_one_output()) return std::nullopt;
    const Ruling ruling = jury.rule(test, outcome_.test.output);
    if (ruling.verdict == Verdict::judge_error) throw ProblemFault(ruling.message);
    return ruling.verdict == Verdict::accepted ? std::nullopt : std::optional(ruling.message);
  }

  void report_as_present(const Case& twin) {
    if (const auto why = request_.output ? dispute(Jury(problem_, builder_), twin) : std::nullopt) {
      outcome_.objections.push_back(
          {problem_.place_of(twin),
           fmt::format("{} already has this input, and disagrees with --output: {}; to change "
                       "its answer, add --force",
                       twin.id, *why)});
      return;
    }
    outcome_.status = AddOutcome::Status::present;
    outcome_.test = twin;
  }

  // Returns `twin`, and then the other stored cases with its input, as several subtasks may have.
  std::vector<const Case*> copies_of(const Case& twin) const {
    std::vector<const Case*> copies{&twin};
    for (const Case& test : problem_.cases) {
      if (&test != &twin && !test.recipe &&
          test.input.bytes.stored_size() == twin.input.bytes.stored_size() &&
          is_same_data(problem_.inputs(), test.input, twin.input)) {
        copies.push_back(&test);
      }
    }
    return copies;
  }

  void replace_answers(const Case& twin) {
    problem_.require_one_reference();
    const Jury jury(problem_, builder_);
    std::optional<Reference> reference;
    if (!request_.output) reference.emplace(jury, builder_);
    const Data given = outcome_.test.output;
    outcome_.test = twin;
    std::vector<CaseChange> changes;
    for (const Case* test : copies_of(twin)) {
      Case changed = *test;
      changed.output = reference ? reference->answer(*test) : given;
      if (reference) {
        require_sound_answer(jury, changed);
        if (are_equally_right(jury, *test, changed.output)) continue;
      } else if (!asks_the_same(problem_, *test, twin) ||
                 is_same_data(problem_.answers(), test->output, stored_answer(problem_, changed))) {
        continue;
      }
      if (changes.empty()) outcome_.test = changed;
      changes.push_back({.test = test, .output = changed.output});
      outcome_.changed_ids.push_back(test->id);
    }
    if (!changes.empty()) change_cases(problem_, changes);
    outcome_.status = changes.empty() ? AddOutcome::Status::present : AddOutcome::Status::replaced;
  }

  void note_unused_options(const Case& twin) {
    std::vector<std::string>& unused = outcome_.unused_options;
    if (!request_.name.empty() && !twin.id.ends_with('/' + request_.name))
      unused.emplace_back("--name");
    if (!request_.note.empty() && trim(request_.note) != trim(twin.note))
      unused.emplace_back("--note");
    if (request_.sample && !twin.sample) unused.emplace_back("--sample");
  }

  void refuse_if_illegal() {
    std::optional<Illegality> illegal =
        check_legality(problem_, {&outcome_.test}, builder_, settings_).by_case.front();
    if (!illegal) return;
    if (!illegal->is_from_validator && illegal->fault.place.file.empty()) {
      illegal->fault.place.file = request_.input_file.value_or("--input");
    }
    outcome_.objections.push_back(illegal->fault);
  }

  void settle_answer() {
    if (!problem_.reference && !request_.output && !problem_.interactor) {
      throw InputError(
          {problem_.folder.string()},
          "has no reference to answer the case; give --output, or add a reference.cpp");
    }
    outcome_.is_unchecked = !problem_.reference || (request_.force && request_.output);
    if (outcome_.is_unchecked) return;

    settings_.progress("running the reference", 0, 0);
    const Jury jury(problem_, builder_);
    Case answered = outcome_.test;
    const Reference reference(jury, builder_);
    answered.output = reference.answer(answered);
    if (request_.sample) outcome_.test.dialogue = reference.dialogue(answered);
    if (problem_.interactor) return;
    if (problem_.passes > 1) {
      if (!request_.output) outcome_.test.output = answered.output;
      return;
    }
    require_sound_answer(jury, answered);
    if (const auto why = dispute(jury, answered)) {
      return refuse(fmt::format(
          "the reference disagrees with --output: {}; leave --output out, or keep it with --force",
          *why));
    }
    // The reference's answer is stored, since the user's may be right only within a tolerance.
    outcome_.test.output = answered.output;
  }

  void store() {
    Case& test = outcome_.test;
    const StoredCase stored = store_new_case(
        problem_, request_.stamp, group(),
        {test.input, test.output, request_.name, request_.note, request_.sample, test.dialogue});
    test.id = stored.id;
    outcome_.status = stored.is_new ? AddOutcome::Status::added : AddOutcome::Status::present;
  }

  const Problem& problem_;
  const AddRequest& request_;
  Builder& builder_;
  const Settings& settings_;
  AddOutcome outcome_;
};

}  // namespace

AddOutcome add_case(const Problem& problem, const AddRequest& request, Builder& builder,
                    const Settings& settings) {
  return CaseAdder(problem, request, builder, settings).run();
}

}  // namespace judge
