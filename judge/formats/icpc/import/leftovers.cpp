#include "formats/icpc/import/leftovers.h"

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "formats/file_limits.h"
#include "formats/icpc/package_files.h"

namespace judge {
namespace {

// Each of these keys is carried over, or has a sentence of its own where it is not.
constexpr std::string_view handled_problem_keys =
    "problem_format_version type validation validator_flags constants languages allow_file_writing "
    "limits.time_limit limits.memory limits.output limits.validation_passes limits.code "
    "limits.compilation_time limits.compilation_memory limits.validation_time "
    "limits.validation_memory";
constexpr std::string_view handled_data_keys =
    "on_reject grading grader_flags accept_score reject_score range max_score score_aggregation "
    "require_pass scoring args input_validator_flags input_validator_args output_validator_flags "
    "output_validator_args";

class LeftoverLister {
 public:
  LeftoverLister(const Problem& package, std::set<fs::path> copied, Draft& draft)
      : package_(package), used_(std::move(copied)), draft_(draft) {}

  void list() {
    use_problem_settings();
    for (const Case& test : package_.cases) use_case(test);
    for (const auto& [key, files] : data_keys_) draft_.omit_all("The key " + key, files);
    list_files_in(package_.folder, "");
  }

 private:
  void use_problem_settings() {
    const fs::path yaml = package_.folder / "problem.yaml";
    const fs::path ini = package_.folder / "domjudge-problem.ini";
    used_.insert({yaml, ini});
    std::vector<std::string> keys;
    if (const auto root = files_.yaml(yaml)) {
      for (const auto& [key, value] : root->entries()) find_unused(key.prose(), value, keys);
    }
    if (!keys.empty()) draft_.omit("These keys of problem.yaml: " + join(keys, ", "));
    keys.clear();
    if (!files_.is_usable(ini)) return;
    const std::string text = read_text_file(ini, most_settings_file_size);
    for (std::string_view line : split_lines(text)) {
      const std::string key = to_lower(trim(line.substr(0, line.find_first_of("=;#"))));
      if (!key.empty() && key != "timelimit") keys.push_back(key);
    }
    draft_.omit_all("These keys of domjudge-problem.ini", keys);
  }

  void find_unused(const std::string& key, const YamlNode& value,
                   std::vector<std::string>& keys) const {
    if (value.is_empty() || is_among(key, handled_problem_keys)) return;
    if (key.ends_with(".objective") && value.prose() == "max") return;
    const bool is_name = is_among(key.substr(0, key.find('.')), "name source");
    if (value.is_map() && (is_name || is_among(key, "limits grading scoring"))) {
      for (const auto& [inner, node] : value.entries())
        find_unused(key + '.' + inner.prose(), node, keys);
    } else if (value.is_list() && is_name) {
      int number = 0;
      for (const YamlNode& item : value.items())
        find_unused(key + '.' + std::to_string(++number), item, keys);
    } else if (!is_name || (value.prose() != package_.title && value.prose() != package_.source)) {
      keys.push_back(key);
    }
  }

  void use_case(const Case& test) {
    const fs::path stem = fs::path("data") / test.id;
    const auto use = [&](std::string_view extensions) {
      for (const std::string& extension : split_words(extensions)) {
        const fs::path file = package_.folder / (stem.native() + extension);
        used_.insert(file);
        // Subtasks often link to cases that lie elsewhere in the package.
        std::error_code missing;
        const fs::path target = fs::canonical(file, missing);
        if (!missing) used_.insert(package_.folder / target.lexically_relative(real_folder_));
      }
    };
    use(".in .ans .desc .interaction");
    if (test.sample) use(".out .in.statement .ans.statement");
    use_data_settings(stem.native() + ".yaml", "description");
    for (fs::path folder = stem.parent_path(); !folder.empty(); folder = folder.parent_path()) {
      const bool is_current = files_.is_usable(package_.folder / folder / "test_group.yaml");
      use_data_settings(folder / (is_current ? "test_group.yaml" : "testdata.yaml"), "");
    }
  }

  void use_data_settings(const fs::path& name, std::string_view also_handled) {
    const fs::path file = package_.folder / name;
    if (!used_.insert(file).second || !files_.is_usable(file)) return;
    const YamlNode root = files_.yaml(file, package_.building.constants).value();
    for (const auto& entry : root.entries()) {
      const std::string key = entry.first.prose();
      if (key != also_handled && !is_among(key, handled_data_keys)) data_keys_[key].push_back(name);
    }
  }

  // A folder of which nothing is used is named as a whole.
  void list_files_in(const fs::path& folder, const fs::path& name) {
    std::vector<std::string> left;
    for (const fs::path& entry : list_folder(folder)) {
      const fs::path path = folder / entry.filename();
      if (is_hidden(path) || used_.contains(path)) continue;
      const auto next = used_.lower_bound(path);
      if (is_folder(path) && next != used_.end() &&
          next->native().starts_with((path / "").native())) {
        list_files_in(path, name / path.filename());
      } else {
        left.push_back(path.filename().native() + (is_folder(path) ? "/" : ""));
      }
    }
    draft_.omit_all(name.empty() ? "The package's other files" : "Files in " + name.native(), left);
  }

  const Problem& package_;
  const fs::path real_folder_ = fs::canonical(package_.folder);
  std::set<fs::path> used_;
  Draft& draft_;
  std::map<std::string, std::vector<std::string>> data_keys_;  // the files that have each key
  // This scratch problem absorbs the warnings, which loading has given already.
  Problem walked_{.folder = package_.folder};
  icpc::PackageFiles files_{walked_};
};

}  // namespace

void list_icpc_leftovers(const Problem& package, std::set<fs::path> copied, Draft& draft) {
  LeftoverLister(package, std::move(copied), draft).list();
}

}  // namespace judge
