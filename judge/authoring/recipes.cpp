#include "authoring/recipes.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "authoring/generator.h"
#include "base/fingerprint.h"
#include "base/parallel.h"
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

void keep_data(const Codec& codec, const Data& data, const std::string& digest,
               const fs::path& file) {
  (codec.is_typed() ? codec.wire(data) : data.bytes)
      .write_to(create_file(file).get(), file.native());
  write_file(file.string() + ".digest", digest);
}

// It is held open, so that the cache may go while it is in use. Returns its digest.
std::string take_data(const Codec& codec, const fs::path& file, Data& data) {
  data = {Blob::open_file(open_for_reading(file)),
          codec.is_typed() ? Data::Form::wire : Data::Form::text};
  return read_file(file.string() + ".digest", kibibytes(1));
}

// Thread-safe.
class CaseMaker {
 public:
  CaseMaker(const Problem& problem, std::span<Case* const> cases, Builder& builder, int jobs)
      : problem_(problem), store_(builder.store()) {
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

  Digests make(Case& test, Cache cache) const {
    const Generator& generator = *generators_.at(test.generator->path);
    Fingerprint key;
    key.add("generator, as printed", generator.identity());
    key.add("reference", reference_ ? reference_->identity() : "");
    key.add("signature", problem_.function ? signature_of(*problem_.function) : "");
    key.add("io", problem_.io.in_words()).add("passes", std::to_string(problem_.passes));
    for (const ProblemProgram& checker : problem_.checkers) {
      // It makes the input of each later pass.
      if (problem_.passes > 1 && fs::is_regular_file(checker.path)) {
        key.add("checker", Blob::file(checker.path)).add("arguments", join(checker.arguments, " "));
      }
    }
    for (const std::string& word : test.generator->arguments) key.add("argument", word);

    std::optional<StoreEntry> entry = cache == Cache::used ? store_.find(key.hex()) : std::nullopt;
    if (!entry || !store_.confirm(*entry)) {
      test.input = generator.input(test.generator->arguments);
      test.output = answer(test);
      entry = store_.publish(key.hex(), [&](const fs::path& folder) {
        keep_data(problem_.inputs(), test.input, digest_of_input(problem_.inputs(), test.input),
                  folder / "input");
        keep_data(problem_.answers(), test.output, digest_of(problem_.answers(), test.output),
                  folder / "output");
      });
    }
    return {take_data(problem_.inputs(), entry->folder / "input", test.input),
            take_data(problem_.answers(), entry->folder / "output", test.output)};
  }

 private:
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
  const Store& store_;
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
  std::vector<Digests> made(cases.size());
  for_each_index(cases.size(), settings.jobs, [&](std::size_t i) {
    settings.progress(activity, i, cases.size());
    made[i] = maker.make(*cases[i], cache);
  });
  DigestsById digests;
  for (std::size_t i = 0; i < cases.size(); ++i) digests[cases[i]->id] = made[i];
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
      problem.violations.push_back(
          {problem.place_of(*test),
           fmt::format("the {} of {} is not the one in {}: the {} has changed, or is not "
                       "deterministic; if the change is meant, run `judge refresh --write`",
                       is_input ? "input" : "answer", test->id, lock_file_name,
                       is_input ? "recipe or its generator" : "reference")});
    }
  }
  if (unlocked.empty()) return;
  const std::size_t others = unlocked.size() - 1;
  problem.lapses.push_back(
      {problem.place_of(*unlocked.front()),
       fmt::format("{} has no digest of {}{}; run `judge refresh --write`", lock_file_name,
                   unlocked.front()->id,
                   others > 0 ? " and " + count_of(others, "more case") : "")});
}

}  // namespace judge
