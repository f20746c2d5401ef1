#include "authoring/recipes.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "authoring/case_packs.h"
#include "authoring/generator.h"
#include "base/fingerprint.h"
#include "base/parallel.h"
#include "grade/memory/run_keys.h"
#include "grade/reference.h"
#include "problem/input/form.h"

namespace judge {
namespace {

// Of the text where there is one, since the wire form may change from one release to the next.
std::string digest_of(const Codec& codec, const Data& data) {
  return Fingerprint().add("", codec.has_text(data) ? codec.text(data) : codec.wire(data)).hex();
}

// tests.lock defines an input's digest as that of its text with a last newline.
std::string digest_of_input(const Codec& codec, const Data& input) {
  return digest_of(codec, codec.is_typed() ? input : Data{input.bytes.with_last_newline()});
}

// A function's values are kept in the wire form.
Blob bytes_to_pack(const Codec& codec, const Data& data) {
  return codec.is_typed() ? codec.wire(data) : data.bytes;
}

class CaseMaker {
 public:
  CaseMaker(const Problem& problem, std::span<Case* const> cases, Builder& builder, int jobs)
      : problem_(problem) {
    std::vector<const ProblemProgram*> programs;
    for (const Case* test : cases) {
      if (generators_.try_emplace(test->generator->path).second) {
        programs.push_back(test->generator.get());
      }
    }
    for_each_index(programs.size() + 1, jobs, [&](std::size_t i) {
      if (i < programs.size()) {
        generators_.at(programs[i]->path) =
            std::make_unique<Generator>(problem, *programs[i], builder);
      } else if (!problem.interactor) {
        jury_ = std::make_unique<Jury>(problem, builder);
        reference_ = std::make_unique<Reference>(*jury_, builder, patient_limits(problem.limits));
      }
    });
  }

  // The digest of everything that decides each case's input and answer.
  Words keys_of(std::span<Case* const> cases, Memory& memory) const {
    std::map<std::pair<fs::path, const CaseSettings*>, std::string> programs;
    Words keys;
    for (const Case* test : cases) {
      std::string& shared = programs[{test->generator->path, test->settings.get()}];
      if (shared.empty()) shared = digest_of_programs(*test, memory);
      Fingerprint key;
      key.add("recipe", shared);
      for (const std::string& word : test->generator->arguments) key.add("argument", word);
      keys.push_back(key.hex());
    }
    return keys;
  }

  // Thread-safe.
  PackedCase make(Case test) const {
    test.input = generators_.at(test.generator->path)->input(test.generator->arguments);
    test.output = answer(test);
    const Codec inputs = problem_.inputs();
    const Codec answers = problem_.answers();
    return {bytes_to_pack(inputs, test.input),
            bytes_to_pack(answers, test.output),
            {digest_of_input(inputs, test.input), digest_of(answers, test.output)}};
  }

 private:
  std::string digest_of_programs(const Case& test, Memory& memory) const {
    std::string digest = generators_.at(test.generator->path)->digest(memory);
    if (!reference_) return digest;
    digest += digest_of_solving(memory, reference_->examiner().solution(), test);
    // The checker makes the input of each later pass.
    return problem_.passes > 1 ? digest + digest_of_ruling(memory, *jury_, test) : digest;
  }

  Data answer(const Case& test) const {
    try {
      return reference_ ? reference_->answer(test) : Data();
    } catch (const ProblemFault& fault) {
      const std::optional<Diagnostic> illegal = inspect_input(problem_, test).fault;
      throw UnansweredCase(problem_.place_of(test),
                           test.id + ": " + (illegal ? illegal->message : fault.what()));
    }
  }

  const Problem& problem_;
  std::map<fs::path, std::unique_ptr<Generator>> generators_;
  std::unique_ptr<Jury> jury_;
  std::unique_ptr<Reference> reference_;
};

}  // namespace

DigestsById make_cases(const Problem& problem, std::span<Case* const> cases, Cache cache,
                       Builder& builder, const Settings& settings) {
  if (cases.empty()) return {};
  const std::string activity = problem.name + ": making cases";
  settings.progress(activity, 0, cases.size());
  const CaseMaker maker(problem, cases, builder, settings.jobs);
  const Words keys = maker.keys_of(cases, *settings.memory);
  CasePacks packs(builder.store(), *settings.memory);
  std::vector<PackedCase> made(cases.size());
  for_each_index(cases.size(), settings.jobs, [&](std::size_t i) {
    settings.progress(activity, i, cases.size());
    if (auto known = cache == Cache::used ? packs.find(keys[i]) : std::nullopt) {
      made[i] = std::move(*known);
    } else {
      made[i] = maker.make(*cases[i]);
      packs.add(keys[i], made[i]);
    }
  });
  packs.flush();
  const Data::Form form = problem.function ? Data::Form::wire : Data::Form::text;
  DigestsById digests;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    cases[i]->input = {std::move(made[i].input), form};
    cases[i]->output = {std::move(made[i].output), form};
    digests[cases[i]->id] = std::move(made[i].digests);
  }
  return digests;
}

void make_recipe_cases(Problem& problem, Builder& builder, const Settings& settings) {
  std::vector<Case*> cases;
  for (Case& test : problem.cases) {
    if (test.generator) cases.push_back(&test);
  }
  if (cases.empty()) return;
  const DigestsById lock = read_lock_file(problem.folder);
  const DigestsById made = make_cases(problem, cases, Cache::used, builder, settings);
  std::vector<const Case*> unlocked;
  for (const Case* test : cases) {
    const auto locked = lock.find(test->id);
    if (locked == lock.end()) {
      unlocked.push_back(test);
    } else if (const Digests& now = made.at(test->id); now != locked->second) {
      const bool is_input = now.input != locked->second.input;
      problem.note(
          Severity::illegal_case,
          {problem.place_of(*test),
           fmt::format("the {} of {} is not the one in {}: the {} has changed, or is not "
                       "deterministic; if the change is meant, run `judge refresh --write`",
                       is_input ? "input" : "answer", test->id, lock_file_name,
                       is_input ? "recipe or its generator" : "reference")});
    }
  }
  if (unlocked.empty()) return;
  const std::size_t others = unlocked.size() - 1;
  problem.note(Severity::fails_verify,
               {problem.place_of(*unlocked.front()),
                fmt::format("{} has no digest of {}{}; run `judge refresh --write`", lock_file_name,
                            unlocked.front()->id,
                            others > 0 ? " and " + count_of(others, "more case") : "")});
}

}  // namespace judge
