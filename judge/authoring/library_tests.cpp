#include "authoring/library_tests.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "compile/program_folder.h"
#include "formats/locate.h"
#include "formats/verification_helper/marks.h"

namespace judge {
namespace {

// Files with these extensions are not searched: a manual or a saved report may quote a mark, and
// data can be huge.
constexpr std::string_view prose_and_data =
    ".md .markdown .rst .adoc .txt .tex .html .xml .json .yaml .yml .toml .ipynb .log "
    ".in .out .ans";
// No larger source can be built.
constexpr Bytes most_bytes_searched = mebibytes(4);

// verification-helper and competitive-verifier run at the top of the library, and put that folder
// on the include path and on PYTHONPATH. The judge may be run from elsewhere, so it also tries the
// top of the git work tree and the folder that the user named.
std::vector<fs::path> library_tops(const fs::path& file, const fs::path& root) {
  const fs::path home = fs::canonical(fs::absolute(file).parent_path());
  fs::path work_tree = home;
  while (work_tree.has_relative_path() && !fs::exists(work_tree / ".git")) {
    work_tree = work_tree.parent_path();
  }
  std::vector<fs::path> tops;
  for (const fs::path& top : {fs::current_path(), work_tree, fs::canonical(root)}) {
    const bool fits = top.has_relative_path() && is_within(home, top) && is_within(top, work_tree);
    if (fits && std::ranges::count(tops, top) == 0) tops.push_back(top);
  }
  return tops;
}

// Returns what `g++ -dM -E` prints, or nothing if that fails. The build will then say why.
std::optional<std::string> macros_defined_by(const Submission& test, const Language& language,
                                             Builder& builder) {
  const Build build = builder.build_file(test.path, language, test.access,
                                         {.options = test.compiler, .extra_flags = {"-dM", "-E"}});
  if (!build.program) return std::nullopt;
  return Blob::file(build.program->folder() / "program").read_all();
}

const TestMark* ignoring_mark(const TestMarks& marks, const Language* language, Builder& builder) {
  if (const TestMark* always = marks.find("IGNORE")) return always;
  const TestMark* clang = marks.find("IGNORE_IF_CLANG");
  const TestMark* gcc = marks.find("IGNORE_IF_GCC");
  if ((clang == nullptr && gcc == nullptr) || language == nullptr || !language->includes) {
    return nullptr;
  }
  return contains(builder.toolchain_of(*language)->tool.filename().native(), "clang") ? clang : gcc;
}

// competitive-verifier can also run these kinds of test, which need no problem.
std::vector<Diagnostic> other_kinds_of_test(const TestMarks& marks) {
  std::vector<Diagnostic> warnings;
  for (const auto& [key, mark] : marks.by_key) {
    if (!is_among(key, "STANDALONE UNITTEST LOCALCASE")) continue;
    warnings.push_back({mark.place, "skipped: this judge does not run a test of the kind " + key});
  }
  return warnings;
}

LibraryTest test_as_marked(Submission submission, const TestMarks& marks) {
  LibraryTest test{std::move(submission)};
  if (const TestMark* mark = marks.find("ERROR")) test.tolerance = tolerance_of(*mark);
  if (const TestMark* mark = marks.find("TLE")) test.time_limit = time_limit_of(*mark);
  if (const TestMark* mark = marks.find("MLE")) test.memory_limit = memory_limit_of(*mark);
  return test;
}

}  // namespace

LibraryTests::LibraryTests(const fs::path& bank, Submission like, Builder& builder)
    : bank_(bank), like_(std::move(like)), builder_(builder) {
  std::set<fs::path> seen;
  for (const fs::path& folder : problems_under(bank)) {
    const fs::path real = fs::canonical(folder);
    const fs::path name = (folder == bank ? real : folder).filename();
    if (seen.insert(real / name).second) problems_.emplace(name, folder);
  }
  if (!problems_.empty()) return;
  throw InputError({bank.string()},
                   fmt::format("{}; --bank takes a folder that has problems at any depth",
                               is_folder(bank) ? "holds no problem" : "is not a folder"));
}

bool LibraryTests::is_only_in_bank(const fs::path& path, const fs::path& root) const {
  const fs::path bank = fs::canonical(bank_);
  return is_within(fs::weakly_canonical(path), bank) && !is_within(fs::canonical(root), bank);
}

bool LibraryTests::add(const fs::path& path) { return add_below(path, path); }

bool LibraryTests::add_below(const fs::path& path, const fs::path& root) {
  if (is_folder(path)) {
    if (is_only_in_bank(path, root) && is_problem_folder(path)) return false;
    bool has_tests = false;
    for (const fs::path& inner : list_folder(path)) {
      const bool is_passed_over = is_hidden(inner) || is_left_by_a_tool(inner) ||
                                  inner.filename() == "node_modules" ||
                                  (is_folder(inner) && fs::is_symlink(inner));
      if (!is_passed_over && add_below(inner.lexically_normal(), root)) has_tests = true;
    }
    return has_tests;
  }
  if (has_extension_among(path, prose_and_data)) return false;
  if (!is_file(path)) {
    if (!fs::is_symlink(path) || !contains(path.filename().native(), ".test.")) return false;
    notes.warnings.push_back({{path.string()}, "skipped: it is a link that leads to no file"});
    return true;
  }
  // A link is a test of its own, since it includes the files that lie beside the link.
  const fs::path home = fs::canonical(fs::absolute(path).parent_path());
  const auto [entry, is_new] = is_test_.try_emplace(home / path.filename(), true);
  try {
    if (is_new) entry->second = add_file(path, root);
  } catch (const InputError& error) {
    notes.errors.push_back(error.diagnostics().front());
  } catch (const MissingToolchain& missing) {
    notes.warnings.push_back({{path.string()}, std::string("skipped: ") + missing.what()});
  }
  return entry->second;
}

bool LibraryTests::add_file(const fs::path& file, const fs::path& root) {
  const Language* language = builder_.languages().of_file(file);
  const std::string text = Blob::text_file(file).head(most_bytes_searched.count);
  if (language == nullptr && text.find('\0') != std::string::npos) return false;
  const bool is_c_source = language != nullptr && language->includes;
  const bool is_named_as_test = language != nullptr && contains(file.filename().native(), ".test.");
  TestMarks marks = read_test_marks(file, text, is_c_source || is_header(file));
  const bool mentions_problem = marks.find("PROBLEM") != nullptr;
  if (!mentions_problem && !is_named_as_test && other_kinds_of_test(marks).empty()) return false;

  Submission submission = like_;
  submission.path = file;
  std::ranges::copy(library_tops(file, root),
                    std::back_inserter(submission.access.include_folders));
  // A file that names no problem itself may include one that does.
  if (is_c_source && (marks.depend_on_conditions || !mentions_problem)) {
    if (const auto defined = macros_defined_by(submission, *language, builder_)) {
      marks = read_test_marks(file, text, true, *defined);
    } else if (marks.depend_on_conditions) {
      std::erase_if(marks.by_key, [](const auto& entry) {
        return entry.second.is_macro && entry.first != "PROBLEM";
      });
    }
  }
  if (const TestMark* mark = ignoring_mark(marks, language, builder_)) {
    notes.ignored.push_back({mark->place, "it is marked IGNORE"});
    return true;
  }
  const TestMark* mark = marks.find("PROBLEM");
  const std::vector<Diagnostic> others = other_kinds_of_test(marks);
  notes.warnings.insert(notes.warnings.end(), others.begin(), others.end());
  if (mark == nullptr && !others.empty()) return true;
  const auto skip = [&](const std::string& why) {
    notes.warnings.push_back({mark != nullptr ? mark->place : Place{file}, "skipped: " + why});
    return true;
  };
  // A template often has the macro with no URL in it yet.
  if (mark == nullptr || (mark->is_macro && mark->value.empty() && !is_named_as_test)) {
    return skip("it names no problem");
  }
  const std::string name = problem_named_by(*mark);
  for (const TestMark& earlier : marks.replaced) {
    notes.warnings.push_back({earlier.place, "this PROBLEM is not used, since a later one is"});
  }
  LibraryTest test = test_as_marked(std::move(submission), marks);
  const auto [first, last] = problems_.equal_range(name);
  if (first == last) return skip(fmt::format("{} has no problem '{}'", bank_.string(), name));
  if (language == nullptr) return skip("it is in no language that the judge knows");
  if (std::next(first) != last) {
    throw InputError(mark->place,
                     fmt::format("'{}' could be {} or {}; rename one, or give a narrower --bank",
                                 name, first->second.string(), std::next(first)->second.string()));
  }
  by_problem[first->second].push_back(std::move(test));
  return true;
}

}  // namespace judge
