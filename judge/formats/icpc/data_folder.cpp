#include "formats/icpc/data_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/interrupt.h"
#include "formats/icpc/scoring.h"

namespace judge::icpc {
namespace {

constexpr std::string_view group_keys =
    "on_reject grading grader_flags accept_score reject_score range input_validator_flags "
    "output_validator_flags max_score score_aggregation require_pass scoring args "
    "input_validator_args output_validator_args static_validation_score static_validator_args "
    "input_visualizer_args output_visualizer_args answer_validator_args full_feedback hint "
    "description";
// Links between folders can make a small package look endless.
constexpr std::size_t most_data_folders = 10000;

// This is a folder under data/, with the settings that its cases share.
struct DataFolder {
  fs::path path;
  std::string id;
  GroupKeys keys;
  bool has_own_keys = false;
  std::shared_ptr<const CaseSettings> settings;
  std::set<std::string> names;  // These are the names of its usable entries.
};

class DataReader {
 public:
  DataReader(PackageFiles& files, const Metadata& metadata, Problem& problem)
      : files_(files), metadata_(metadata), problem_(problem) {}

  void read() {
    if (!files_.is_usable(problem_.folder / "data")) return;
    const DataFolder data = open(problem_.folder / "data", "", {});
    std::vector<DataFolder> tops;
    for (const char* name : {"sample", "secret"}) {
      if (data.names.contains(name)) tops.push_back(open(data.path / name, name, data.keys));
    }
    has_grader_ = metadata_.is_legacy || has_grader_keys(data.keys) ||
                  std::ranges::any_of(tops, has_grader_keys, &DataFolder::keys);
    ScoreNode root = node_for(data);
    for (const DataFolder& top : tops) read_group(top, root);
    settle_usual_settings();
    // Drafts of the format have these names in the plural.
    for (const std::string& name : data.names) {
      const std::string kind = name.ends_with('s') ? name.substr(0, name.size() - 1) : name;
      if (is_among(kind, "invalid_input invalid_output valid_output")) {
        read_specimens(open(data.path / name, name, data.keys));
      }
    }
    if (metadata_.is_scored && !has_custom_grader_)
      return settle_scores(std::move(root), data.keys);
    problem_.score_tree = flat_score_tree(problem_, ScoreNode::Points::ignored);
  }

 private:
  DataFolder open(const fs::path& path, std::string id, const GroupKeys& inherited) {
    if (++folders_opened_ > most_data_folders) {
      throw InputError({path.string()}, fmt::format("data/ may hold at most {} folders, links "
                                                    "included",
                                                    most_data_folders));
    }
    const auto file = checked(group_file_in(files_, path, problem_.building.constants));
    DataFolder folder{path, std::move(id), inherited.overlaid(file), file.has_value()};
    folder.settings =
        std::make_shared<CaseSettings>(case_settings(folder.keys, metadata_, problem_));
    for (const fs::path& entry : files_.entries(path)) folder.names.insert(entry.filename());
    return folder;
  }

  std::optional<YamlNode> checked(const std::optional<YamlNode>& file) {
    if (file) files_.warn_of_unknown_keys(*file, group_keys);
    return file;
  }

  ScoreNode node_for(const DataFolder& folder) {
    const auto grading = folder.keys.find("grading");
    if (grading && grading->text() == "custom" && !std::exchange(has_custom_grader_, true)) {
      problem_.warn(grading->diagnostic(
          "skipped: this judge does not run custom graders, so it gives no partial scores"));
    }
    if (!metadata_.is_scored || has_custom_grader_) return {.name = folder.id};
    return has_grader_ ? legacy_score_node(folder.id, folder.keys, metadata_)
                       : current_score_node(folder.id, folder.keys);
  }

  void read_group(const DataFolder& folder, ScoreNode& parent) {
    ScoreNode node = node_for(folder);
    read_entries(folder, node);
    if (!node.parts.empty()) parent.parts.push_back(std::move(node));
  }

  void read_entries(const DataFolder& folder, ScoreNode& node) {
    // Each item is a name, and whether it is a folder's. Cases and subgroups run in one order.
    std::set<std::pair<std::string, bool>> items;
    for (const std::string& name : folder.names) {
      const std::string stem = fs::path(name).stem();
      if (name.ends_with(".in")) {
        items.emplace(stem, false);
      } else if (name.ends_with(".ans")) {
        if (!folder.names.contains(stem + ".in") && !folder.names.contains(stem + ".interaction")) {
          files_.warn(folder.path / name, "is not read as a case, since it has no .in file");
        }
      } else if (!name.ends_with(".files") && is_folder(folder.path / name)) {
        items.emplace(name, true);
      }
    }
    ancestors_.push_back(fs::canonical(folder.path));
    for (const auto& [name, is_subfolder] : items) {
      throw_if_interrupted();
      is_subfolder ? read_subfolder(folder, name, node) : read_case(folder, name, node);
    }
    ancestors_.pop_back();
  }

  void read_subfolder(const DataFolder& parent, const std::string& name, ScoreNode& node) {
    const fs::path path = parent.path / name;
    const fs::path real = fs::canonical(path);
    if (std::ranges::any_of(ancestors_, [&](const fs::path& at) { return is_within(at, real); })) {
      return files_.warn(path, "is a link to a folder above it, so it is not read; remove it");
    }
    const DataFolder folder = open(path, parent.id + "/" + name, parent.keys);
    has_grader_ || folder.has_own_keys ? read_group(folder, node) : read_entries(folder, node);
  }

  void read_case(const DataFolder& folder, const std::string& name, ScoreNode& node) {
    const auto has = [&](const char* extension) { return folder.names.contains(name + extension); };
    const auto file = [&](const char* extension) { return folder.path / (name + extension); };
    if (!has(".ans") && !problem_.interactor) {
      return files_.warn(file(".in"), "is not read as a case, since it has no .ans file");
    }
    Case test{.id = folder.id + "/" + name,
              .input = {Blob::file(file(".in"))},
              .sample = folder.id.starts_with("sample"),
              .settings = folder.settings};
    if (has(".interaction"))
      test.dialogue =
          Blob::text_file(file(".interaction")).with_last_newline().head(mebibytes(1).count);
    if (has(".desc")) test.note = trim(Blob::text_file(file(".desc")).head(kibibytes(4).count));
    if (has(".yaml") || has(".files")) {
      const GroupKeys keys =
          folder.keys.overlaid(checked(files_.yaml(file(".yaml"), problem_.building.constants)));
      if (const auto note = keys.find_own("description")) test.note = note->prose();
      CaseSettings settings = case_settings(keys, metadata_, problem_);
      for (const fs::path& path : files_.files_under(file(".files"))) {
        settings.files.push_back({path.lexically_relative(file(".files")), Blob::file(path)});
      }
      test.settings = std::make_shared<CaseSettings>(std::move(settings));
    }
    if (has(".ans")) test.output = {answer_in(file(".ans"), *test.settings)};
    if (test.sample) {
      test.shown_input = file_for_display(folder, name + ".in.statement");
      test.shown_output = file_for_display(folder, name + ".ans.statement");
      if (!test.shown_output) test.shown_output = file_for_display(folder, name + ".out");
    }
    test.group = open_run_of(node);
    ++sizes_[test.group];
    problem_.cases.push_back(std::move(test));
  }

  // One that cannot be used, such as a link out of the package, still hides the jury's own file.
  static std::optional<Data> file_for_display(const DataFolder& folder, const std::string& name) {
    if (folder.names.contains(name)) return Data{Blob::text_file(folder.path / name)};
    return fs::is_symlink(folder.path / name) ? std::optional(Data()) : std::nullopt;
  }

  // A checker or an interactor gets the answer byte for byte, as does a comparison that heeds
  // blanks. Otherwise it is read as clean text.
  Blob answer_in(const fs::path& file, const CaseSettings& settings) const {
    const bool goes_to_a_program = !problem_.checkers.empty() || problem_.interactor;
    if (goes_to_a_program || do_spaces_matter(settings)) return Blob::file(file);
    return Blob::text_file(file).with_last_newline();
  }

  void read_specimens(const DataFolder& folder) {
    for (const std::string& name : folder.names) {
      const fs::path path = folder.path / name;
      if (is_folder(path) && !fs::is_symlink(path)) {
        read_specimens(open(path, folder.id + "/" + name, folder.keys));
      }
      if (!name.ends_with(".in")) continue;
      const std::string stem = path.stem();
      const auto data = [&](const char* extension) {
        return Data{Blob::file(folder.path / (stem + extension))};
      };
      const GroupKeys keys = folder.keys.overlaid(
          checked(files_.yaml(folder.path / (stem + ".yaml"), problem_.building.constants)));
      Specimen specimen{.test = {.id = folder.id + "/" + stem,
                                 .group = problem_.groups.size(),
                                 .input = data(".in"),
                                 .settings = std::make_shared<CaseSettings>(
                                     case_settings(keys, metadata_, problem_))},
                        .must_pass = folder.id.starts_with("valid")};
      if (!folder.id.starts_with("invalid_input")) {
        if (!folder.names.contains(stem + ".ans") || !folder.names.contains(stem + ".out")) {
          files_.warn(path, "is not tried, since it lacks its .ans or its .out file");
          continue;
        }
        specimen.test.output = data(".ans");
        specimen.output = data(".out");
      }
      problem_.terms.specimens.push_back(std::move(specimen));
    }
  }

  // Returns the group for the node's next case. A subgroup may stand between a folder's own cases;
  // those after it form a new group, such as "secret (2)", so that the order is kept.
  std::size_t open_run_of(ScoreNode& node) {
    if (node.parts.empty() || !node.parts.back().group) {
      const auto earlier = std::ranges::count_if(
          node.parts, [](const ScoreNode& part) { return part.group.has_value(); });
      node.parts.push_back({.group = problem_.groups.size()});
      problem_.groups.push_back(
          {.name = earlier == 0 ? node.name : fmt::format("{} ({})", node.name, earlier + 1)});
      sizes_.push_back(0);
    }
    return node.parts.back().group.value();
  }

  // The problem's default settings are those of its last case that has no files of its own. That is
  // a secret case if there is any.
  void settle_usual_settings() {
    if (problem_.cases.empty()) return;
    problem_.comparison = problem_.cases.back().settings->comparison.value_or(Comparison());
    for (const Case& test : problem_.cases) {
      if (test.settings->files.empty()) problem_.usual_settings = test.settings;
    }
  }

  void settle_scores(ScoreNode root, const GroupKeys& keys) {
    const auto flags = keys.find("grader_flags");
    if (flags && std::ranges::count(words_in(*flags), "ignore_sample") > 0) {
      for (ScoreNode& part : root.parts) part.counts = part.name != "sample";
    }
    if (!has_grader_) share_out_points(root, sizes_);
    approximate_groups(root, sizes_, problem_.groups);
    problem_.score_tree = std::move(root);
  }

  PackageFiles& files_;
  const Metadata& metadata_;
  Problem& problem_;
  bool has_grader_ = false;  // Groups and scores follow the legacy format's grader.
  bool has_custom_grader_ = false;
  std::size_t folders_opened_ = 0;
  std::vector<fs::path> ancestors_;
  std::vector<std::size_t> sizes_;  // This counts the cases in each of the problem's groups.
};

}  // namespace

void read_data_folder(PackageFiles& files, const Metadata& metadata, Problem& problem) {
  DataReader(files, metadata, problem).read();
  const auto is_secret = [](const Case& test) { return !test.sample; };
  if (std::ranges::any_of(problem.cases, is_secret)) return;
  const bool has_recipe = fs::exists(problem.folder / "generators/generators.yaml");
  files.warn(problem.folder / "data/secret",
             has_recipe ? "has no cases; make them from generators.yaml with 'bt generate'"
                        : "has no cases; add pairs of .in and .ans files");
}

}  // namespace judge::icpc
