#include "classroom/class_plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "base/interrupt.h"
#include "base/unicode.h"
#include "classroom/merge.h"
#include "classroom/people.h"
#include "classroom/saved_grade.h"
#include "classroom/students.h"
#include "grade/memory/digests.h"
#include "grade/submit.h"
#include "report/problem_view.h"

namespace judge {
namespace {

void require_folders(const ClassRequest& request) {
  std::error_code unknown;
  if (request.out.empty() || (fs::exists(request.out, unknown) && !is_folder(request.out))) {
    throw InputError({request.out.string()}, "--out takes a folder for the results");
  }
  // Among several paths, --out is just skipped, since a shell's `*` matches it on the second run.
  if (request.paths.size() == 1 && is_same_file(request.paths.front(), request.out)) {
    throw InputError({request.out.string()},
                     "holds the submissions; give --out a folder of its own");
  }
  for (const fs::path& folder : request.each.access.include_folders) {
    if (!is_folder(folder)) {
      throw InputError({folder.string()}, "is not a folder; --include takes a folder of headers");
    }
  }
}

Inventory class_inventory(const Problem& problem, const ClassRequest& request,
                          const Catalog& languages) {
  const bool has_language = !request.each.language.empty();
  const Language* language = has_language ? &languages.named(request.each.language) : nullptr;
  const auto is_source = [&](const fs::path& file) {
    return languages.of_file(file) != nullptr || (has_language && !file.has_extension());
  };
  Inventory inventory = take_inventory(request.paths, {is_source, problem.folder, request.out,
                                                       request.encoding, request.by_student});
  if (request.by_student) {
    gather_by_student(
        inventory,
        {request.patterns, language, request.each.access.entry, request.site, !problem.function},
        languages);
  }
  const auto is_missed = [](const PassedOver& other) { return other.file.is_submission(); };
  if (inventory.hand_ins.empty() && std::ranges::none_of(inventory.passed_over, is_missed)) {
    throw InputError({request.paths.front().string()},
                     "holds no submission; name source files, a folder of them or a .zip");
  }
  return inventory;
}

// A stamp is a digest of what `grade` was asked to do with one submission. It is known before
// anything is built, so `report` can recognise an old result that a killed run had yet to replace.
// Throws InputError if the source cannot be read.
std::string stamp_of(const Submission& submission, const Problem& problem,
                     const ShardRecord& record, bool run_all, const Catalog& languages) {
  Fingerprint stamp;
  if (!submission.path.empty()) {
    const Language language = language_of(problem, submission, languages);
    add_source(stamp, submission.path, language, access_for(problem, submission, language));
    for (const std::string& flag : language.flags) stamp.add("flag", flag);
  }
  if (submission.calling)
    stamp.add("as", *submission.calling == Calling::function ? "function" : "program");
  const auto& [macros, standard] = submission.compiler;
  for (const std::string& macro : macros) stamp.add("macro", macro);
  stamp.add("std", standard).add("problem", record.problem_version);
  const auto& [time, memory, output] = record.limits;
  stamp.add("runs", fmt::format("{} {} {} {}", time.count(), memory.count, output.count, run_all));
  return stamp.hex();
}

// A student whom this run leaves out did hand something in, so `report` must not give a 0.
void keep_earlier_students(const ShardRecord& old, ShardRecord& record) {
  record.earlier_students.insert(old.earlier_students.begin(), old.earlier_students.end());
  if (old.class_version == record.class_version) return;
  const ClassReport results = gather_results({old});
  const std::vector<People> people = people_behind({&results});
  for (const auto& [path, person] : people.front()) {
    record.earlier_students.insert(composed(person.name));
  }
}

// Warns of what --out holds that this run will replace or drop from its report. A copy of the
// problem under another name is still the same problem.
void note_lost_results(ShardRecord& record, const Inventory& inventory,
                       std::vector<Diagnostic>& warnings) {
  std::set<std::string> present;
  for (const HandIn& item : inventory.hand_ins) present.insert(result_name_for(item.name));
  std::vector<std::string> gone;
  std::string other_problem;
  for (const fs::path& file : record_files_in(record.out)) {
    try {
      const ShardRecord old = load_record(file);
      const bool is_changed = old.problem_version != record.problem_version;
      if (is_changed && old.problem != record.problem) {
        other_problem = old.problem;
        continue;
      }
      for (const ShardRecord::Entry& entry : old.entries) {
        if (!present.contains(entry.result)) gone.push_back(entry.submission);
      }
      keep_earlier_students(old, record);
      if (is_changed && !old.problem_place.empty() && old.problem_place != record.problem_place)
        other_problem = old.problem + " from another folder";
    } catch (const InputError&) {
      // A damaged record does no harm, since this run replaces it.
    }
  }
  const Place place{record.out.string()};
  if (!other_problem.empty()) {
    warnings.push_back({place, fmt::format("held the results of {}, which this run replaces; to "
                                           "have both, grade each problem into an --out of its own",
                                           other_problem)});
  } else if (!gone.empty()) {
    warnings.push_back(
        {place,
         fmt::format("its report will no longer show {} that this run was not given, such as {}; "
                     "to have both, name both, or use another --out and give `report` the two",
                     count_of(gone.size(), "submission"), gone.front())});
  }
}

std::string options_in_words(const CompilerOptions& compiler) {
  Words options = compiler.macros;
  if (!compiler.standard.empty()) options.push_back("--std " + compiler.standard);
  return printable_line(join(options, " "));
}

// Several sources in one folder may be attempts, classmates' work or the parts of one program. Only
// the user can tell.
void warn_of_several_sources(const Inventory& inventory, std::vector<Diagnostic>& warnings) {
  std::map<fs::path, int> sources;
  for (const HandIn& item : inventory.hand_ins) {
    if (item.has_own_folder) ++sources[fs::path(item.path).parent_path()];
  }
  std::erase_if(sources, [](const auto& folder) { return folder.second == 1; });
  if (sources.empty()) return;
  warnings.push_back(
      {{sources.begin()->first.string()},
       fmt::format(
           "has several sources{}; each is graded alone, as a whole solution, unless you give "
           "--by-student",
           sources.size() > 1 ? ", like " + count_of(sources.size() - 1, "other folder") : "")});
}

std::vector<ShownSample> samples_of(const Problem& problem) {
  std::vector<ShownSample> samples;
  for (const Case& test : problem.cases) {
    if (!problem.shows(test)) continue;
    // A failure would show the jury's own files, so such a sample shows only what the statement
    // does.
    if (problem.interactor || test.shown_input || test.shown_output) {
      samples.push_back(
          {printable_line(test.id), shown_fields(problem, test.as_shown(), true), true});
      continue;
    }
    ShownSample& sample = samples.emplace_back(
        ShownSample{printable_line(test.id), problem.inputs().show("input", test.input)});
    std::ranges::move(problem.answers().show("expected", test.output),
                      std::back_inserter(sample.fields));
  }
  return samples;
}

}  // namespace

Submission submission_of(const HandIn& hand_in, const Problem& problem,
                         const ClassRequest& request) {
  Submission submission = request.each;
  submission.path = hand_in.file;
  if (!hand_in.language.empty()) submission.language = hand_in.language;
  SourceAccess& access = submission.access;
  if (access.entry.empty()) access.entry = hand_in.entry;
  access.problem_folder = problem.folder;
  access.closed = request.paths;
  access.has_own_folder = hand_in.has_own_folder;
  if (problem.function) access.function = problem.function->name;
  return submission;
}

ClassPlan plan_class(const Problem& problem, const ClassRequest& request, const Catalog& languages,
                     const Progress& progress) {
  require_folders(request);
  progress("reading", 0, 0);
  ClassPlan plan{class_inventory(problem, request, languages)};
  if (!request.by_student) warn_of_several_sources(plan.inventory, plan.warnings);
  if (!plan.inventory.undecoded_archive.empty()) {
    plan.warnings.push_back({{plan.inventory.undecoded_archive},
                             "has names that are not UTF-8, so they are shown with escapes; give "
                             "their code page, as in --encoding CP932"});
  }
  Fingerprint names;
  for (const HandIn& item : plan.inventory.hand_ins) names.add("name", item.name);
  ShardRecord& record = plan.record;
  record = {request.out,   request.shard.index,          request.shard.count,
            names.hex(),   printable_line(problem.name), problem_version(problem, languages),
            problem.limits};
  record.owners = std::move(plan.inventory.owners);
  record.problem_place = Fingerprint().add("path", fs::canonical(problem.folder).native()).hex();
  record.samples = samples_of(problem);
  record.compiler_options = options_in_words(request.each.compiler);
  note_lost_results(record, plan.inventory, plan.warnings);
  for (const PassedOver& other : plan.inventory.passed_over) {
    if (request.shard.holds(other.name)) record.ungraded.push_back(other.file);
  }

  std::vector<HandIn> all = std::exchange(plan.inventory.hand_ins, {});
  for (std::size_t i = 0; i < all.size(); ++i) {
    throw_if_interrupted();
    progress("reading", i, all.size());
    if (!request.shard.holds(all[i].name)) continue;
    ShardRecord::Entry entry{printable_line(all[i].path), result_name_for(all[i].name)};
    try {
      entry.stamp = stamp_of(submission_of(all[i], problem, request), problem, record,
                             request.run_all, languages);
    } catch (const InputError& error) {
      record.ungraded.push_back(
          {entry.submission, printable_line(error.diagnostics().front().message)});
      continue;
    } catch (const JudgeError& error) {
      record.ungraded.push_back(
          {entry.submission, printable_line(error.what()), Ungraded::Kind::pending});
      continue;
    }
    record.entries.push_back(std::move(entry));
    plan.inventory.hand_ins.push_back(std::move(all[i]));
  }
  return plan;
}

}  // namespace judge
