#include "search/audit/mutants.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "authoring/answered.h"
#include "base/parallel.h"
#include "base/unicode.h"
#include "grade/memory/run_log.h"
#include "languages/cpp/plan.h"
#include "search/mutate/find_mutations.h"
#include "search/mutate/schema.h"

namespace judge {
namespace {

// A reference with more mutants gets an even sample of them, which bounds the audit's time.
constexpr std::size_t most_mutants = 1000;
// A build that fails is split and tried again. Mutants still left after this many are unbuilt.
constexpr int most_builds_of_mutants = 16;

using Mutations = std::vector<Mutation>;

Mutations evenly_thinned(const Mutations& all) {
  Mutations kept;
  for (std::size_t i = 0; i < most_mutants; ++i) kept.push_back(all[i * all.size() / most_mutants]);
  return kept;
}

class MutantBuilder {
 public:
  MutantBuilder(const Jury& jury, const Reference& reference, Builder& builder,
                const Settings& settings)
      : jury_(jury),
        problem_(jury.problem()),
        reference_(reference),
        builder_(builder),
        settings_(settings),
        path_(problem_.reference.value()),
        language_(builder.languages().choose("", path_)) {}

  Mutants build() && {
    settings_.progress("parsing the reference", 0, 0);
    Source source =
        read_source(path_, language_, access_for(problem_, own_submission(path_), language_));
    const Candidate original = build_candidate(problem_, own_submission(path_), builder_);
    const std::string nodes = cpp_record_in(original.program->folder()).nodes;
    if (!nodes.empty()) source.text.insert(0, nodes + "#line 1\n");
    const ParsedSource parsed =
        parse_source(source, problem_.function.has_value(), *builder_.toolchain_of(language_),
                     builder_.isolation());
    const Mutations all = mutations_in(parsed, *original.program);
    mutants_.keeps_state = keeps_state(parsed.tree);

    std::deque<Mutations> pending{all};
    for (int builds = 0; !pending.empty() && builds < most_builds_of_mutants; ++builds) {
      for (Mutations& rest : build_together(parsed.source, pending.front())) {
        if (!rest.empty()) pending.push_back(std::move(rest));
      }
      pending.pop_front();
    }
    if (mutants_.suspects.empty()) {
      throw JudgeError(fmt::format("no mutant of {} could be built: {}", path_.string(), fault_));
    }
    mutants_.unbuilt = all.size() - mutants_.suspects.size();
    std::ranges::stable_sort(mutants_.suspects, {}, &Suspect::line);
    return std::move(mutants_);
  }

 private:
  void warn(std::string message) { mutants_.warnings.push_back({{path_}, std::move(message)}); }

  Mutations mutations_in(const ParsedSource& parsed, const Program& original) {
    const bool is_function = original.calling() == Calling::function;
    std::string called = is_function ? problem_.function.value().name : "main";
    if (is_function && problem_.function && problem_.function->methods) {
      for (const Function& method : *problem_.function->methods) called += " " + method.name;
    }
    Mutations all = find_mutations(parsed, called);
    if (parsed.error_count > 0) {
      warn(fmt::format("clang refuses some of it, which is not mutated ({})", parsed.first_error));
    }
    if (all.empty()) {
      std::vector<Diagnostic> faults{
          {{path_}, "has no comparison, operator, constant or statement of its own to mutate"}};
      faults.insert(faults.end(), mutants_.warnings.begin(), mutants_.warnings.end());
      throw InputError(std::move(faults));
    }
    if (all.size() <= most_mutants) return all;
    warn(fmt::format("has {} mutants, of which {} are tried", all.size(), most_mutants));
    return evenly_thinned(all);
  }

  // Builds the mutations into one program. If that does not compile or fails a case unmutated, it
  // returns the sets to try instead: the mutations that the compiler did not blame, or two halves.
  std::vector<Mutations> build_together(const ExpandedSource& source, const Mutations& mutations) {
    settings_.progress("compiling " + count_of(mutations.size(), "mutant"), 0, 0);
    const MutantSchema schema(source, mutations);
    const Build built =
        builder_.build({.text = schema.text(), .names = {{language_.source, language_.source}}},
                       language_, {.function = problem_.function, .extra_flags = quiet_flags()});
    if (built.program && passes_every_case(built.program)) {
      for (std::size_t i = 0; i < mutations.size(); ++i) {
        mutants_.suspects.push_back({path_.string(),
                                     mutations[i].line,
                                     mutations[i].change,
                                     built.program,
                                     {MutantSchema::selector(i)}});
      }
      return {};
    }
    if (!built.program) fault_ = cut(built.report.output, 2000);
    const std::set<std::size_t> blamed = schema.blamed_by(built.report.output, language_.source);
    std::vector<Mutations> parts(2);
    for (std::size_t i = 0; i < mutations.size() && mutations.size() > 1; ++i) {
      const bool is_in_second_half = blamed.empty() && 2 * i >= mutations.size();
      if (!blamed.contains(i)) parts[is_in_second_half ? 1 : 0].push_back(mutations[i]);
    }
    return parts;
  }

  // The compiler's output is cut at a limit, so these flags leave the room to its errors.
  static Words quiet_flags() { return {"-w", "-fno-diagnostics-show-caret"}; }

  bool passes_every_case(const std::shared_ptr<const Program>& program) {
    const Examiner examiner(jury_, program, unmutated_limits(problem_));
    RunLog log(*settings_.memory, RunLog::Purpose::timing);
    std::vector<TimedCase> timed_cases(problem_.cases.size());
    const auto failed = first_stop(timed_cases.size(), settings_.jobs, [&](std::size_t i) {
      settings_.progress("checking the unmutated program", i, timed_cases.size());
      Case& test = timed_cases[i].test = problem_.cases[i];
      test.input = as_read_by(*program, problem_, test.input);
      const CaseResult result = run_case(examiner, test, &log);
      timed_cases[i].usual_time = result.cpu_time;
      return result.verdict != Verdict::accepted;
    });
    if (failed) {
      log.forget([](const CaseResult& result) { return is_failure(result.verdict); });
      require_reference_to_pass(problem_.cases[*failed]);
      fault_ = fmt::format("built with its mutants it fails {}, so its behaviour may be undefined",
                           problem_.cases[*failed].id);
    } else if (!mutants_.unmutated) {
      // Times are compared in steps of 5 ms, since finer differences are mostly noise. The size of
      // the input breaks ties.
      std::ranges::stable_sort(timed_cases, {}, [](const TimedCase& timed_case) {
        return std::pair(timed_case.usual_time / std::chrono::milliseconds(5),
                         timed_case.test.input.bytes.stored_size());
      });
      mutants_.unmutated = program;
      mutants_.cases = std::move(timed_cases);
    }
    return !failed;
  }

  void require_reference_to_pass(const Case& test) const {
    const Ruling ruling = reference_.examiner().examine(test).ruling;
    if (ruling.verdict == Verdict::accepted) return;
    throw ProblemFault(fmt::format("the reference gets {} on {}: {}\nMake `verify` pass first.",
                                   verdict_code(ruling.verdict), test.id, ruling.message));
  }

  const Jury& jury_;
  const Problem& problem_;
  const Reference& reference_;
  Builder& builder_;
  const Settings& settings_;
  const fs::path& path_;
  const Language& language_;
  Mutants mutants_;
  std::string fault_;  // why the last build was of no use
};

}  // namespace

void require_mutable_reference(const Problem& problem, const Builder& builder) {
  if (!problem.reference) {
    throw InputError({problem.folder.string()}, "has no reference solution; add a reference.cpp");
  }
  const Language* language = builder.languages().of_file(*problem.reference);
  if (language == nullptr || !language->is_mutable) {
    throw InputError({problem.reference->string()},
                     "audit mutates C++ only; make a reference.cpp the reference");
  }
}

Mutants build_mutants(const Jury& jury, const Reference& reference, Builder& builder,
                      const Settings& settings) {
  return MutantBuilder(jury, reference, builder, settings).build();
}

}  // namespace judge
