#include "authoring/recipes.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/parallel.h"

namespace judge {
namespace {

// An order tracks one recipe's case until it has its data.
struct CaseOrder {
  Case* test;
  CaseNeed need = CaseNeed::bytes;
  std::string key;
  std::optional<CaseSummary> summary;  // This is unset while the case has yet to be made.
  bool is_deferred = false;
};

// Gets cases from the packs, or else has them made. A deferred case fetches its data only when it
// is read, so it shares the ownership of this object.
class CaseSupply : public std::enable_shared_from_this<CaseSupply> {
 public:
  CaseSupply(const Problem& problem, Builder& builder, const Settings& settings)
      : memory_(settings.memory),
        maker_(problem, builder, *memory_),
        packs_(builder.store(), *memory_),
        activity_(problem.name + ": making cases"),
        form_(problem.function ? Data::Form::wire : Data::Form::text) {}
  CaseSupply(const CaseSupply&) = delete;
  CaseSupply& operator=(const CaseSupply&) = delete;

  ~CaseSupply() {
    try {
      packs_.flush();
    } catch (const std::exception&) {
      // The cases that were not kept are made again when they are needed.
    }
  }

  // Builds the programs without which these cases have no key.
  void build_for_keys(const std::vector<CaseOrder>& orders, const Settings& settings) {
    settings.progress(activity_, 0, orders.size());
    std::vector<const Case*> cases;
    for (const CaseOrder& order : orders) {
      if (!order.test->recipe->sha256) cases.push_back(order.test);
    }
    maker_.build_programs(cases, settings.jobs);
  }

  std::string key_of(const Case& test) { return maker_.key_of(test); }

  // The orders must have their keys. Afterwards each has a summary, and its case has data.
  void fill(std::vector<CaseOrder>& orders, Cache cache, const Settings& settings) {
    std::map<std::string, const Case*> missing;
    for (CaseOrder& order : orders) {
      if (cache == Cache::used) look_up(order);
      if (!order.summary) missing.emplace(order.key, order.test);
    }
    Words keys;
    std::vector<const Case*> cases;
    for (const CaseOrder& order : orders) {
      if (order.summary || missing.at(order.key) != order.test) continue;
      keys.push_back(order.key);
      cases.push_back(order.test);
    }
    maker_.build_programs(cases, settings.jobs);
    for_each_index(cases.size(), settings.jobs, [&](std::size_t i) {
      settings.progress(activity_, i, cases.size());
      make(keys[i], *cases[i]);
    });
    packs_.flush();
    for (CaseOrder& order : orders) order.is_deferred ? defer(order) : deliver(order);
  }

 private:
  void look_up(CaseOrder& order) {
    order.summary = packs_.summary_of(order.key);
    // The key of a case with a SHA-256 leaves out the compiler. If such a case differs from its
    // lock, the compiler may be the cause, so it is made again.
    const std::optional<Digests>& locked = order.test->recipe->sha256;
    if (order.summary && locked && order.summary->for_lock != *locked) order.summary.reset();
    if (order.need == CaseNeed::bytes && order.summary && !packs_.find(order.key)) {
      order.summary.reset();
    }
    order.is_deferred = order.summary && order.need == CaseNeed::digests;
  }

  void make(const std::string& key, const Case& test) {
    const CaseRecipe& recipe = *test.recipe;
    packs_.add(key, maker_.make(test));
    // A given file may have changed meanwhile, and then the key stands for what it held before.
    if ((!recipe.input && !recipe.answer) || maker_.key_of(test) == key) return;
    packs_.flush();
    memory_->forget(key);
  }

  void deliver(CaseOrder& order) {
    PackedCase made = packs_.find(order.key).value();
    order.test->input = {std::move(made.input), form_};
    order.test->output = {std::move(made.output), form_};
    order.summary = std::move(made.summary);
  }

  void defer(const CaseOrder& order) {
    const CaseSummary& summary = order.summary.value();
    const auto whole = std::make_shared<std::function<PackedCase()>>(
        [supply = shared_from_this(), key = order.key, test = *order.test, summary,
         turn = &turns_[order.key]] {
          const std::lock_guard lock(*turn);
          return supply->fetch(key, test, summary);
        });
    order.test->input = {Blob::deferred(summary.input_size, summary.of_bytes.input,
                                        [whole] { return (*whole)().input; }),
                         form_};
    order.test->output = {Blob::deferred(summary.output_size, summary.of_bytes.output,
                                         [whole] { return (*whole)().output; }),
                          form_};
  }

  PackedCase fetch(const std::string& key, const Case& test, const CaseSummary& summary) {
    if (!packs_.find(key)) make(key, test);
    PackedCase found = packs_.find(key).value();
    // Runs are remembered under the digests that were announced, so other bytes must not be run.
    if (found.summary == summary) return found;
    const bool is_input = found.summary.of_bytes.input != summary.of_bytes.input;
    throw ProblemFault(fmt::format(
        "{} was made again, and its {} is not the same as before; make the {} deterministic",
        test.id, is_input ? "input" : "answer", is_input ? "generator" : "solution"));
  }

  const std::shared_ptr<Memory> memory_;
  CaseMaker maker_;
  CasePacks packs_;
  const std::string activity_;
  const Data::Form form_;
  // One lock for each key keeps a case from being made twice at once.
  std::map<std::string, std::mutex> turns_;
};

// Where a recipe's programs cannot run here, the files that its own tool made will do.
bool takes_stored_files(Problem& problem, Case& test, const MissingToolchain& missing) {
  const CaseRecipe& recipe = *test.recipe;
  if (!recipe.stored_input || !recipe.stored_answer) return false;
  test.input = {*recipe.stored_input};
  test.output = {*recipe.stored_answer};
  const std::string message =
      fmt::format("skipped: {}, so the files in data/ are used for its cases", missing.what());
  if (std::ranges::count(problem.warnings(), message, &Diagnostic::message) == 0) {
    problem.warn({recipe.place, message});
  }
  return true;
}

std::string and_more_cases(std::size_t count) {
  return count > 1 ? " and " + count_of(count - 1, "more case") : "";
}

void check_against_lock(Problem& problem, const std::vector<CaseOrder>& orders) {
  const bool is_native = orders.front().test->recipe->tool == CaseRecipe::Tool::judge;
  const std::string_view file = is_native ? lock_file_name : "hash.json";
  const char* remedy = is_native ? "judge refresh --write" : "generate.py --dev";
  const DigestsById lock = is_native ? read_lock_file(problem.folder) : DigestsById();
  std::vector<const Case*> unlocked;
  for (const CaseOrder& order : orders) {
    const Case& test = *order.test;
    const Digests& now = order.summary.value().for_lock;
    const std::optional<Digests> locked =
        lock.contains(test.id) ? lock.at(test.id) : test.recipe->sha256;
    if (!locked) unlocked.push_back(&test);
    if (!locked || now == *locked) continue;
    const bool is_input = now.input != locked->input;
    problem.note(Severity::illegal_case,
                 {problem.place_of(test),
                  fmt::format("the {} of {} is not the one in {}: the {} has changed, or is not "
                              "deterministic; if the change is meant, run `{}`",
                              is_input ? "input" : "answer", test.id, file,
                              is_input ? "recipe or its generator" : "reference", remedy)});
  }
  if (unlocked.empty()) return;
  problem.note(Severity::fails_verify,
               {problem.place_of(*unlocked.front()),
                fmt::format("{} has no digest of {}{}; run `{}`", file, unlocked.front()->id,
                            and_more_cases(unlocked.size()), remedy)});
}

// A contest system gets the stored files, so the jury must hear if other cases were judged.
void check_against_stored_files(Problem& problem, const std::vector<CaseOrder>& orders) {
  std::set<std::string> differing;  // A sample with an `out` is ordered twice.
  for (const CaseOrder& order : orders) {
    const CaseRecipe& recipe = *order.test->recipe;
    const Digests& made = order.summary.value().of_bytes;
    if (recipe.stored_input && digest_of_bytes(*recipe.stored_input) != made.input) {
      differing.insert(recipe.stored_input->path());
    } else if (recipe.stored_answer && digest_of_bytes(*recipe.stored_answer) != made.output) {
      differing.insert(recipe.stored_answer->path());
    }
  }
  if (differing.empty()) return;
  problem.warn(
      {{*differing.begin()},
       fmt::format("is not used, since generators.yaml makes something else of this case{}; run "
                   "`bt generate`",
                   and_more_cases(differing.size()))});
}

}  // namespace

DigestsById make_cases(const Problem& problem, std::span<Case* const> cases, Cache cache,
                       Builder& builder, const Settings& settings) {
  if (cases.empty()) return {};
  std::vector<CaseOrder> orders;
  for (Case* test : cases) orders.push_back({test});
  CaseSupply supply(problem, builder, settings);
  supply.build_for_keys(orders, settings);
  for (CaseOrder& order : orders) order.key = supply.key_of(*order.test);
  supply.fill(orders, cache, settings);
  DigestsById digests;
  for (const CaseOrder& order : orders) digests[order.test->id] = order.summary.value().for_lock;
  return digests;
}

void make_recipe_cases(Problem& problem, Builder& builder, const Settings& settings,
                       const CaseNeeds& needs) {
  std::vector<CaseOrder> orders;
  for (Case& test : problem.cases) {
    if (test.recipe) orders.push_back({&test, needs ? needs(test) : CaseNeed::digests});
  }
  // Only `verify` runs the validators' own tests, and it passes no `needs`.
  for (ValidatorTestCase& validator_test : problem.terms.validator_tests) {
    if (validator_test.test.recipe && !needs)
      orders.push_back({&validator_test.test, CaseNeed::digests});
  }
  std::erase_if(orders, [](const CaseOrder& order) { return order.need == CaseNeed::nothing; });
  if (orders.empty()) return;
  const auto supply = std::make_shared<CaseSupply>(problem, builder, settings);
  supply->build_for_keys(orders, settings);
  for (CaseOrder& order : orders) {
    try {
      order.key = supply->key_of(*order.test);
    } catch (const MissingToolchain& missing) {
      if (!takes_stored_files(problem, *order.test, missing)) throw;
    }
  }
  std::erase_if(orders, [](const CaseOrder& order) { return order.key.empty(); });
  if (orders.empty()) return;
  supply->fill(orders, Cache::used, settings);
  if (orders.front().test->recipe->tool == CaseRecipe::Tool::bapctools) {
    check_against_stored_files(problem, orders);
  } else {
    check_against_lock(problem, orders);
  }
}

}  // namespace judge
