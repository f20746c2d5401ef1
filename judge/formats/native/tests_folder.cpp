#include "formats/native/tests_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/faults.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "formats/file_limits.h"
#include "formats/folder_boundary.h"
#include "formats/native/case_file.h"
#include "formats/native/group_order.h"

namespace judge {
namespace {

bool is_input_file(const fs::path& path) { return extension_of(path) == ".in"; }

bool is_answer_file(const fs::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".out" || extension == ".ans";
}

// Matches files such as .gitkeep, and the ._NAME that macOS leaves beside each file.
bool is_housekeeping(const fs::path& path) {
  if (!is_hidden(path)) return false;
  return path.filename().native().starts_with("._") ||
         !(is_case_file(path) || is_input_file(path) || is_answer_file(path));
}

class TestsFolderReader {
 public:
  explicit TestsFolderReader(Problem& problem)
      : problem_(problem), folder_(problem.folder / "tests"), boundary_(problem.folder) {}

  std::vector<GroupContent> read() {
    if (!is_folder(folder_)) return {};
    boundary_.check(folder_);
    const std::vector<fs::path> entries = list_folder(folder_);

    for (const fs::path& path : entries) {
      if (is_group_file(path)) faults_.attempt([&] { read_group_file(path); });
    }
    // Until every group is read, it is not known which files are pairs.
    faults_.throw_if_any();
    for (const fs::path& path : entries) {
      if (!is_group_file(path)) faults_.attempt([&] { sort_out(path); });
    }
    read_pairs();
    faults_.throw_if_any();
    return std::move(groups_);
  }

 private:
  struct Pair {
    std::string input;
    std::string answer;
  };

  static bool is_group_file(const fs::path& path) {
    return is_case_file(path) && !is_hidden(path) && !is_folder(path);
  }

  bool is_taken(const fs::path& path) const {
    return !taken_.empty() && taken_.contains(path.lexically_normal());
  }

  void warn_unread(const fs::path& path, std::string_view why) {
    problem_.warn({{path.string()}, fmt::format("is not read as a case: {}", why)});
  }

  void read_group_file(const fs::path& path) {
    boundary_.check_entry(path);
    GroupContent content = read_case_file(YamlDocument(path, most_case_file_size), problem_);
    taken_.insert(content.named_files.begin(), content.named_files.end());
    groups_.push_back(std::move(content));
  }

  void sort_out(const fs::path& path) {
    if (is_housekeeping(path) || is_taken(path)) return;
    if (is_hidden(path)) return warn_unread(path, "it is hidden; take the dot off its name");
    if (is_folder(path)) return report_subfolder(path);
    if (!is_input_file(path) && !is_answer_file(path)) {
      return warn_unread(path, "cases are in .yaml files, or pairs of .in and .out; rename it");
    }
    Pair& pair = pairs_[path.stem()];
    std::string& slot = is_input_file(path) ? pair.input : pair.answer;
    if (!slot.empty()) {
      throw InputError({path.string()}, fmt::format("{} is for the same case; remove one", slot));
    }
    slot = path;
  }

  void report_subfolder(const fs::path& folder) {
    constexpr std::string_view why = "pairs and .yaml files belong in tests/ itself; move it up";
    const std::string prefix = (folder / "").lexically_normal();
    const auto next = taken_.lower_bound(prefix);
    if (next == taken_.end() || !next->starts_with(prefix)) {
      return warn_unread(folder, "folders are not searched; move its files up to tests/");
    }
    for (const fs::path& path : list_folder(folder)) {
      if (is_housekeeping(path) || is_taken(path)) continue;
      is_folder(path) ? report_subfolder(path) : warn_unread(path, why);
    }
  }

  void read_pairs() {
    GroupContent content{.group = {.name = std::string(pairs_group)}};
    for (const auto& entry : pairs_) {
      throw_if_interrupted();
      faults_.attempt([&] { add_pair(entry.first, entry.second, content); });
    }
    std::ranges::sort(content.cases, natural_less, &Case::id);
    if (!content.cases.empty()) groups_.push_back(std::move(content));
  }

  void add_pair(const std::string& stem, const Pair& pair, GroupContent& content) {
    if (pair.input.empty()) {
      return warn_unread(pair.answer, fmt::format("it has no input; add {}.in", stem));
    }
    if (pair.answer.empty() && !problem_.interactor) {
      return warn_unread(pair.input, fmt::format("it has no answer; add {}.out", stem));
    }
    Case test{.id = fmt::format("{}/{}", pairs_group, stem)};
    boundary_.check_entry(pair.input);
    test.input = input_from_file(pair.input, problem_, content.violations);
    if (!pair.answer.empty()) {
      boundary_.check_entry(pair.answer);
      test.output = output_from_file(pair.answer, problem_);
    }
    content.cases.push_back(std::move(test));
  }

  Problem& problem_;
  fs::path folder_;
  FolderBoundary boundary_;
  Faults faults_;
  std::vector<GroupContent> groups_;
  std::set<std::string> taken_;  // A case in a YAML file names each of these files.
  std::map<std::string, Pair> pairs_;
};

}  // namespace

bool is_case_file(const fs::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".yaml" || extension == ".yml";
}

void read_tests_folder(Problem& problem) {
  add_groups_in_order(TestsFolderReader(problem).read(), problem);
  problem.score_tree = flat_score_tree(problem, ScoreNode::Points::shares);
}

}  // namespace judge
