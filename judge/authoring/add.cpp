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
    check_storable(problem_, request_.group, request_.name);
    outcome_.test = blank_case(problem_, request_.sample ? "sample" : request_.group);
    read_values();
    if (is_refused()) return outcome_;
    if (const Case* twin = case_with_the_input()) {
      request_.force && !problem_.interactor ? replace_answer(*twin) : report_as_present(*twin);
      return outcome_;
    }
    refuse_if_illegal();
    if (!is_refused()) settle_answer();
    if (!is_refused()) store();
    return outcome_;
  }

 private:
  bool is_refused() const { return !outcome_.objections.empty(); }
  void refuse(std::string reason) { outcome_.objections.push_back({.message = std::move(reason)}); }

  void read_values() {
    Case& test = outcome_.test;
    test.input = request_.input_file
                     ? input_from_given_file(*request_.input_file, problem_, outcome_.objections)
                     : input_from_words("--input", request_.input, problem_, outcome_.objections);
    if (request_.output)
      test.output = output_from_words("--output", *request_.output, problem_, test.input);
  }

  const Case* case_with_the_input() const {
    const IdsByInput ids = cases_like(problem_, {outcome_.test.input}, request_.group);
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

  void replace_answer(const Case& twin) {
    const Jury jury(problem_, builder_);
    Case changed = twin;
    if (request_.output) {
      changed.output = outcome_.test.output;
    } else if (problem_.reference) {
      changed.output = Reference(jury, builder_).answer(twin);
      require_sound_answer(jury, changed);
    }
    // Several subtasks may hold the input, and must agree on its answer.
    std::vector<CaseChange> changes;
    for (const Case& test : problem_.cases) {
      const bool is_copy = !test.recipe &&
                           test.input.bytes.stored_size() == twin.input.bytes.stored_size() &&
                           is_same_data(problem_.inputs(), test.input, twin.input);
      if (&test != &twin && !is_copy) continue;
      const bool is_right = request_.output ? is_same_data(problem_.answers(), test.output,
                                                           stored_answer(problem_, changed))
                                            : are_equally_right(jury, test, changed.output);
      if (!is_right) changes.push_back({.test = &test, .output = changed.output});
    }
    const bool stays = changes.empty();
    if (!stays) change_cases(problem_, changes);
    outcome_.status = stays ? AddOutcome::Status::present : AddOutcome::Status::replaced;
    outcome_.test = stays ? twin : changed;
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
        problem_, request_.stamp, request_.group,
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
