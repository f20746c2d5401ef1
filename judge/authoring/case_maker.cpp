#include "authoring/case_maker.h"

#include <algorithm>
#include <set>

#include "base/fingerprint.h"
#include "base/parallel.h"
#include "formats/sha2.h"
#include "grade/building.h"
#include "grade/memory/run_keys.h"
#include "problem/input/form.h"

namespace judge {
namespace {

using Tool = CaseRecipe::Tool;

// The text is hashed where there is one, since the wire form may change between releases.
std::string digest_of(const Codec& codec, const Data& data) {
  return Fingerprint().add("", codec.has_text(data) ? codec.text(data) : codec.wire(data)).hex();
}

Digests digests_for_lock(const Problem& problem, const Case& test) {
  switch (test.recipe->tool) {
    case Tool::bapctools: return {};
    case Tool::library_checker: return {sha256_of(test.input.bytes), sha256_of(test.output.bytes)};
    case Tool::judge: break;
  }
  // tests.lock defines an input's digest as that of its text with a last newline.
  const Data input = problem.function ? test.input : Data{test.input.bytes.with_last_newline()};
  return {digest_of(problem.inputs(), input), digest_of(problem.answers(), test.output)};
}

// A function's values are kept in the wire form.
Blob bytes_to_pack(const Codec& codec, const Data& data) {
  return codec.is_typed() ? codec.wire(data) : data.bytes;
}

// A blob's stored size may differ from this, since a text is cleaned as it is read.
Bytes size_as_read(const Blob& bytes) {
  Bytes size;
  BlobReader reader(bytes);
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next())
    size.count += piece.size();
  return size;
}

// The list is empty if the recipe has no generator.
std::vector<fs::path> files_of_generator(const CaseRecipe& recipe) {
  if (!recipe.generator) return {};
  std::vector<fs::path> files = recipe.generator->parts;
  files.push_back(recipe.generator->path);
  return files;
}

// Only the first caller with a key runs `build`. All of them get its result or its exception.
template <typename Builds, typename Build>
const auto& built_once(std::mutex& mutex, Builds& builds, const std::vector<fs::path>& key,
                       const Build& build) {
  std::unique_lock lock(mutex);
  if (!builds.contains(key)) builds.emplace(key, std::async(std::launch::deferred, build));
  const auto future = builds.at(key);
  lock.unlock();
  return *future.get();
}

}  // namespace

CaseMaker::CaseMaker(Problem problem, Builder& builder, Memory& memory)
    : problem_(std::move(problem)), builder_(builder), memory_(memory) {}

bool CaseMaker::needs_solution(const CaseRecipe& recipe) const {
  return !recipe.answer && recipe.answering == CaseRecipe::Answering::solution &&
         !problem_.interactor;
}

const Generator& CaseMaker::generator_of(const CaseRecipe& recipe) {
  return built_once(mutex_, generators_, files_of_generator(recipe),
                    [this, program = recipe.generator.value()] {
                      return std::make_unique<Generator>(problem_, program, builder_);
                    });
}

const CaseMaker::Answerer& CaseMaker::answerer_of(const CaseRecipe& recipe) {
  return built_once(mutex_, answerers_, {recipe.solution}, [this, recipe] {
    Problem own = problem_;
    if (!recipe.solution.empty()) own.reference = recipe.solution;
    // A checker can be slow to compile, and it has no part in a program's answer.
    if (own.passes == 1 && !own.function) own.checkers.clear();
    Limits limits = generous_limits(own.limits);
    if (recipe.tool != Tool::judge) limits.time = std::max(limits.time, time_for_other_tools);
    return std::make_unique<Answerer>(std::move(own), builder_, limits);
  });
}

void CaseMaker::build_programs(std::span<const Case* const> cases, int jobs) {
  std::vector<std::function<void()>> builds;
  std::set<fs::path> solutions;
  std::set<std::vector<fs::path>> generators;
  for (const Case* test : cases) {
    const CaseRecipe& recipe = *test->recipe;
    if (needs_solution(recipe) && solutions.insert(recipe.solution).second) {
      builds.emplace_back([&] { answerer_of(recipe); });
    }
    if (recipe.generator && generators.insert(files_of_generator(recipe)).second) {
      builds.emplace_back([&] { generator_of(recipe); });
    }
  }
  for_each_index(builds.size(), jobs, [&](std::size_t i) {
    try {
      builds[i]();
    } catch (const JudgeError&) {
      // The error is thrown again where the program is used.
    }
  });
}

std::string CaseMaker::digest_of_builds(const Case& test) {
  const CaseRecipe& recipe = *test.recipe;
  std::string digest = recipe.generator ? generator_of(recipe).digest(memory_) : "";
  if (!needs_solution(recipe)) return digest;
  const Answerer& answerer = answerer_of(recipe);
  digest += digest_of_solving(memory_, answerer.reference.examiner().solution(), test);
  // The checker makes the input of each later pass.
  return problem_.passes > 1 ? digest + digest_of_ruling(memory_, answerer.jury, test) : digest;
}

// A case that equals its SHA-256 is right whichever compiler made it. The sources are in its key
// only so that an edit which breaks the lock is found.
std::string CaseMaker::digest_of_sources(const CaseRecipe& recipe) const {
  Fingerprint digest;
  const Language& cpp = builder_.languages().named("cpp");
  const SourceAccess access = access_for_own_program(problem_);
  if (recipe.generator) add_source(digest, recipe.generator->path, cpp, access);
  add_source(digest, problem_.reference.value(), cpp, access);
  return digest.hex();
}

std::string CaseMaker::key_of(const Case& test) {
  [[maybe_unused]] const auto& [generator, retries, tool, place, input, answer, answering, solution,
                                sha256, is_a_repeat, stored_input, stored_answer] = *test.recipe;
  Fingerprint key;
  {
    std::vector<fs::path> programs = files_of_generator(*test.recipe);
    programs.push_back(needs_solution(*test.recipe) ? solution : "no solution");
    programs.emplace_back(sha256 ? "sources" : "builds");
    const std::lock_guard lock(digests_mutex_);
    std::string& shared = digests_[{programs, test.settings.get()}];
    if (shared.empty()) shared = sha256 ? digest_of_sources(*test.recipe) : digest_of_builds(test);
    key.add("recipe", shared);
  }
  key.add("tool", std::to_string(static_cast<int>(tool)));
  key.add("answering", std::to_string(static_cast<int>(answering)));
  if (generator) {
    for (const std::string& word : generator->arguments) key.add("argument", word);
  }
  for (const Words& retry : retries) key.add("retry", join(retry, "\n"));
  if (input) key.add("input", digest_of_bytes(*input));
  if (answer) key.add("answer", digest_of_bytes(*answer));
  return key.hex();
}

Data CaseMaker::answer_to(const Case& test) {
  if (test.recipe->answering == CaseRecipe::Answering::impossible) {
    throw UnansweredCase(problem_.place_of(test),
                         test.id + " has no answer; give it `ans`, or name a `solution`");
  }
  if (!needs_solution(*test.recipe)) return {};
  const Reference& reference = answerer_of(*test.recipe).reference;
  try {
    return reference.answer(test);
  } catch (const ProblemFault& fault) {
    const std::optional<Diagnostic> illegal = inspect_input(problem_, test).fault;
    throw UnansweredCase(problem_.place_of(test),
                         test.id + ": " + (illegal ? illegal->message : fault.what()));
  }
}

PackedCase CaseMaker::make(Case test) {
  const CaseRecipe& recipe = *test.recipe;
  GeneratedCase generated =
      recipe.generator ? generator_of(recipe).follow(recipe) : GeneratedCase();
  test.input = recipe.input ? Data{*recipe.input} : std::move(generated.input);
  const std::optional<Blob>& answer = recipe.answer ? recipe.answer : generated.answer;
  test.output = answer ? Data{*answer} : answer_to(test);
  const Blob input = bytes_to_pack(problem_.inputs(), test.input);
  const Blob output = bytes_to_pack(problem_.answers(), test.output);
  return {input,
          output,
          {size_as_read(input),
           size_as_read(output),
           {digest_of_bytes(input), digest_of_bytes(output)},
           digests_for_lock(problem_, test)}};
}

}  // namespace judge
