#include "formats/loose/cph.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/uuid/detail/md5.hpp>
#include <map>
#include <string>
#include <tuple>

#include "formats/companion/companion.h"
#include "formats/native/case_text.h"

namespace judge {
namespace {

CompanionTask read_cph_file(const fs::path& file) {
  return read_companion(file, read_text_file(file, mebibytes(256))).front();
}

std::string md5_of(const std::string& text) {
  boost::uuids::detail::md5 hash;
  hash.process_bytes(text.data(), text.size());
  boost::uuids::detail::md5::digest_type digest{};
  hash.get_digest(digest);
  std::string hex;
  for (const auto word : digest) hex += fmt::format("{:0{}x}", word, 2 * sizeof word);
  return hex;
}

// The editor may have reached the file through a link, as the shell's PWD does.
bool is_hash_of_path(const std::string& hash, const fs::path& source) {
  const std::vector<fs::path> spellings{fs::weakly_canonical(fs::absolute(source)),
                                        fs::absolute(source).lexically_normal(),
                                        (environment_value("PWD") / source).lexically_normal()};
  return std::ranges::any_of(spellings, [&](const fs::path& path) { return md5_of(path) == hash; });
}

std::vector<std::string> saved_tests_in(const fs::path& file) {
  const CompanionTask task = read_cph_file(file);
  std::vector<std::string> texts;
  for (const Case& test : task.draft.problem.cases)
    texts.insert(texts.end(), {test.input.bytes.read_all(), test.output.bytes.read_all()});
  return texts;
}

// If the folder has moved, the checker is looked for at the same place relative to the source.
ProblemProgram checker_saved_in(const CompanionTask& task, const fs::path& file) {
  const auto with_slashes = [](const std::string& path) {
    return fs::path(substitute(path, {{"\\", "/"}}));
  };
  const fs::path saved = with_slashes(task.checker_path);
  const fs::path from_source =
      saved.lexically_relative(with_slashes(task.source_path).parent_path());
  const fs::path home = file.parent_path().parent_path();
  const fs::path moved = (home / (from_source.empty() ? saved : from_source)).lexically_normal();
  return {is_file(moved) ? moved : saved, Protocol::cph};
}

}  // namespace

bool is_cph_file(const fs::path& path) {
  return path.extension() == ".prob" &&
         fs::weakly_canonical(path).parent_path().filename() == ".cph";
}

// The name is .NAME_HASH.prob, with or without its first dot, where HASH is the MD5 of the source's
// whole path. So a folder that has been moved or synced may hold several for one source.
std::optional<fs::path> cph_file_of(const fs::path& source, std::vector<LeftOut>& left_out) {
  // The first rank is the best. A file saved for this folder comes before one saved for another,
  // and then a file for this very source before one for its namesake in another language. A name
  // that differs in the case of its letters comes last.
  std::map<std::tuple<bool, bool, bool>, std::vector<fs::path>> ranks;
  for (const fs::path& file : list_folder(source.parent_path() / ".cph")) {
    const std::string whole = file.stem();
    const std::size_t cut_at = whole.rfind('_');
    if (file.extension() != ".prob" || cut_at == std::string::npos || !is_file(file)) continue;
    const fs::path name = whole.substr(0, cut_at).substr(whole.starts_with('.') ? 1 : 0);
    if (to_lower(name.stem().native()) != to_lower(source.stem().native())) continue;
    const bool is_of_here = is_hash_of_path(whole.substr(cut_at + 1), source.parent_path() / name);
    ranks[{name.stem() != source.stem(), !is_of_here, name != source.filename()}].push_back(file);
  }
  if (ranks.empty()) return std::nullopt;
  const std::vector<fs::path>& best = ranks.begin()->second;
  const bool is_settled = std::all_of(best.begin() + 1, best.end(), [&](const fs::path& file) {
    return saved_tests_in(file) == saved_tests_in(best.front());
  });
  for (const auto& [rank, files] : ranks) {
    for (const fs::path& file : files) {
      if (!is_settled) {
        left_out.push_back({file,
                            "cph saved different problems for this name, and none for this path; "
                            "delete those that are not this source's"});
      } else if (file != best.front()) {
        left_out.push_back({file, "saved by cph for another path", false});
      }
    }
  }
  return is_settled ? std::optional(best.front()) : std::nullopt;
}

// cph keeps what Competitive Companion sent it, with the user's own cases added.
void add_cph_problem(Problem& problem, const fs::path& file) {
  const CompanionTask task = read_cph_file(file);
  const Problem& saved = task.draft.problem;
  problem.limits = saved.limits;
  problem.io = saved.io;
  if (!task.checker_path.empty()) problem.checkers = {checker_saved_in(task, file)};
  if (task.is_interactive) {
    problem.warn({{file.string()},
                  "its examples are left out, since they are dialogues; give "
                  "--interactor, and inputs for it"});
  }
  std::size_t number = 0;
  for (const Case& test : saved.cases) {
    const bool is_answered = !trim(test.output.bytes.read_all()).empty();
    ++number;
    if (!is_answered && trim(test.input.bytes.read_all()).empty()) continue;
    problem.cases.push_back({.id = fmt::format("cph/{}", number),
                             .input = as_stored(problem, test.input),
                             .output = as_stored(problem, test.output),
                             .sample = true,
                             .is_answered = is_answered});
  }
}

}  // namespace judge
