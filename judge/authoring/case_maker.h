#pragma once

// Follows one recipe: it runs the generator for the input, and then a solution for the answer.
// Each program is built when it is first needed.

#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <span>

#include "authoring/case_packs.h"
#include "authoring/generator.h"
#include "grade/reference.h"

namespace judge {

// The solution fails on a case, so the case has no answer.
class UnansweredCase : public InputError {
 public:
  using InputError::InputError;
};

// This class is thread-safe. Every case that it is given must have a recipe.
class CaseMaker {
 public:
  // It keeps a copy of the problem. The builder and the memory must outlive it.
  CaseMaker(Problem problem, Builder& builder, Memory& memory);

  // Builds the programs of these cases side by side. A failure is thrown only when a case uses the
  // program.
  void build_programs(std::span<const Case* const> cases, int jobs);

  // Returns the case's cache key: a digest of everything that decides its input and answer. It
  // builds the programs, unless the recipe has `sha256`. Throws ProblemFault and MissingToolchain.
  std::string key_of(const Case& test);

  // Throws UnansweredCase, and ProblemFault if the generator fails.
  PackedCase make(Case test);

 private:
  // An Answerer is a solution that answers cases, with a copy of the problem in which it is the
  // reference.
  struct Answerer {
    Answerer(Problem own, Builder& builder, const Limits& limits)
        : problem(std::move(own)), jury(problem, builder), reference(jury, builder, limits) {}

    Problem problem;
    Jury jury;
    Reference reference;
  };

  template <typename Built>
  using Builds = std::map<std::vector<fs::path>, std::shared_future<std::unique_ptr<Built>>>;

  bool needs_solution(const CaseRecipe& recipe) const;
  const Generator& generator_of(const CaseRecipe& recipe);
  const Answerer& answerer_of(const CaseRecipe& recipe);
  std::string digest_of_builds(const Case& test);
  std::string digest_of_sources(const CaseRecipe& recipe) const;
  Data answer_to(const Case& test);

  const Problem problem_;
  Builder& builder_;
  Memory& memory_;
  std::mutex mutex_;
  Builds<Generator> generators_;
  Builds<Answerer> answerers_;
  std::mutex digests_mutex_;
  std::map<std::pair<std::vector<fs::path>, const CaseSettings*>, std::string> digests_;
};

}  // namespace judge
