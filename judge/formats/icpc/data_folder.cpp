#include "formats/icpc/data_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/interrupt.h"
#include "formats/icpc/generators_file.h"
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
  std::set<std::string> names;           // These are the names of its usable entries.
  const ListedFolder* listed = nullptr;  // This is never null, but it may list nothing.

  bool has(const std::string& name) const {
    return names.contains(name) || listed->folders.contains(name);
  }
};

class DataReader {
 public:
  DataReader(PackageFiles& files, const Metadata& metadata, ListedFolders listing, Problem& problem)
      : files_(files), metadata_(metadata), listing_(std::move(listing)), problem_(problem) {}

  void read() {
    if (listing_.empty() && !files_.is_usable(problem_.folder / "data")) return;
    const DataFolder data = open(problem_.folder / "data", "", {}, true);
    std::vector<DataFolder> tops;
    for (const char* name : {"sample", "secret"}) {
      if (data.has(name)) tops.push_back(open(data, name));
    }
    has_grader_ = metadata_.is_legacy || has_grader_keys(data.keys) ||
                  std::ranges::any_of(tops, has_grader_keys, &DataFolder::keys);
    ScoreNode root = node_for(data);
    for (const DataFolder& top : tops) read_group(top, root);
    settle_usual_settings();
    // Drafts of the format have these names in the plural.
    for (const std::string& kind : split_words("invalid_input invalid_output valid_output")) {
      for (const std::string& name : {kind, kind + 's'}) {
        if (data.has(name)) read_validator_tests(open(data, name));
      }
    }
    warn_of_unlisted_files();
    if (metadata_.is_scored && !has_custom_grader_)
      return settle_scores(std::move(root), data.keys);
    problem_.score_tree = flat_score_tree(problem_, ScoreNode::Points::ignored);
  }

 private:
  DataFolder open(const DataFolder& parent, const std::string& name) {
    return open(parent.path / name, fs::path(parent.id) / name, parent.keys,
                parent.names.contains(name));
  }

  // Nothing is read from a folder that is only listed, since a link out of the package may lie
  // there.
  DataFolder open(const fs::path& path, std::string id, const GroupKeys& inherited,
                  bool is_stored) {
    if (++folders_opened_ > most_data_folders) {
      throw InputError({path.string()}, fmt::format("data/ may hold at most {} folders, links "
                                                    "included",
                                                    most_data_folders));
    }
    const ListedFolder& listed = listing_.contains(id) ? listing_.at(id) : nothing_listed_;
    std::optional<YamlNode> file = listed.settings;
    if (!file && is_stored) {
      file = group_file_in(files_, path, problem_.building.constants);
      if (file) unlisted_.emplace_back(file->source().file());
    }
    DataFolder folder{path, std::move(id), inherited.overlaid(checked(file)), file.has_value()};
    folder.listed = &listed;
    folder.settings =
        std::make_shared<CaseSettings>(case_settings(folder.keys, metadata_, problem_));
    if (!is_stored) return folder;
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
    for (const auto& entry : folder.listed->cases) items.emplace(entry.first, false);
    for (const std::string& name : folder.listed->folders) items.emplace(name, true);
    for (const std::string& name : folder.names) {
      const std::string stem = fs::path(name).stem();
      if (folder.listed->cases.contains(stem)) continue;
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
    ancestors_.push_back(fs::weakly_canonical(folder.path));
    for (const auto& [name, is_subfolder] : items) {
      throw_if_interrupted();
      if (is_subfolder) {
        read_subfolder(folder, name, node);
      } else if (folder.listed->cases.contains(name)) {
        read_listed_case(folder, name, node);
      } else {
        read_case(folder, name, node);
      }
    }
    ancestors_.pop_back();
  }

  void read_subfolder(const DataFolder& parent, const std::string& name, ScoreNode& node) {
    const fs::path path = parent.path / name;
    const fs::path real = fs::weakly_canonical(path);
    if (std::ranges::any_of(ancestors_, [&](const fs::path& at) { return is_within(at, real); })) {
      return files_.warn(path, "is a link to a folder above it, so it is not read; remove it");
    }
    const DataFolder folder = open(parent, name);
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
    const auto own =
        has(".yaml") ? files_.yaml(file(".yaml"), problem_.building.constants) : std::nullopt;
    give_own_settings(folder, name, own, test);
    if (has(".ans")) test.output = {answer_in(file(".ans"), *test.settings)};
    if (test.sample) {
      test.shown_input = file_for_display(folder, name + ".in.statement");
      test.shown_output = file_for_display(folder, name + ".ans.statement");
      if (!test.shown_output) test.shown_output = file_for_display(folder, name + ".out");
    }
    unlisted_.push_back(file(".in"));
    add_case(std::move(test), node);
    if (has(".out")) try_output_of_last_case(Blob::file(file(".out")));
  }

  void read_listed_case(const DataFolder& folder, const std::string& name, ScoreNode& node) {
    const ListedCase& listed = folder.listed->cases.at(name);
    std::optional<Case> test = case_from_rule(folder, name, listed.recipe);
    if (!test) return;
    test->sample = folder.id.starts_with("sample");
    if (const auto dialogue = listed.file(".interaction")) {
      test->dialogue = dialogue->as_text().with_last_newline().head(mebibytes(1).count);
    }
    const auto shown = [&](const char* extension) {
      const std::optional<Blob> file = test->sample ? listed.file(extension) : std::nullopt;
      return file ? std::optional(Data{file->as_text()}) : std::nullopt;
    };
    test->shown_input = shown(".in.statement");
    test->shown_output = shown(".ans.statement") ? shown(".ans.statement") : shown(".out");
    add_case(std::move(*test), node);
    if (const auto output = listed.file(".out")) try_output_of_last_case(*output);
  }

  // The statement gives a sample's .out as a right output, so the output validator must accept it.
  void try_output_of_last_case(const Blob& output) {
    const Case& test = problem_.cases.back();
    if (!test.sample || problem_.interactor || problem_.passes > 1) return;
    problem_.terms.validator_tests.push_back(
        {.test = test, .output = Data{output}, .must_pass = true});
  }

  std::optional<Case> case_from_rule(const DataFolder& folder, const std::string& name,
                                     CaseRecipe recipe) {
    Case test{.id = folder.id + "/" + name, .settings = folder.settings};
    if (!recipe.generator && !recipe.input) {
      problem_.note(Severity::skipped, {recipe.place, test.id + " is only for the statement"});
      return std::nullopt;
    }
    const auto stored = [&](const std::string& file) {
      return folder.names.contains(file) ? std::optional(Blob::file(folder.path / file))
                                         : std::nullopt;
    };
    recipe.stored_input = stored(name + ".in");
    recipe.stored_answer = stored(name + ".ans");
    test.recipe = std::make_shared<CaseRecipe>(std::move(recipe));
    const ListedCase& listed = folder.listed->cases.at(name);
    if (const auto note = listed.file(".desc")) test.note = trim(note->head(kibibytes(4).count));
    give_own_settings(folder, name, listed.settings, test);
    return test;
  }

  void give_own_settings(const DataFolder& folder, const std::string& name,
                         const std::optional<YamlNode>& own, Case& test) {
    const bool has_files = folder.names.contains(name + ".files");
    if (!own && !has_files) return;
    const GroupKeys keys = folder.keys.overlaid(checked(own));
    if (const auto note = keys.find_own("description")) test.note = note->prose();
    CaseSettings settings = case_settings(keys, metadata_, problem_);
    const fs::path files = folder.path / (name + ".files");
    for (const fs::path& path : has_files ? files_.files_under(files) : std::vector<fs::path>()) {
      settings.files.push_back({path.lexically_relative(files), Blob::file(path)});
    }
    test.settings = std::make_shared<CaseSettings>(std::move(settings));
  }

  void add_case(Case test, ScoreNode& node) {
    test.group = open_run_of(node);
    ++sizes_[test.group];
    problem_.cases.push_back(std::move(test));
  }

  void warn_of_unlisted_files() {
    if (listing_.empty() || unlisted_.empty()) return;
    const std::size_t others = unlisted_.size() - 1;
    files_.warn(unlisted_.front(),
                fmt::format("is used{}, although generators.yaml does not list it; list it, or "
                            "`bt generate` will remove it",
                            others > 0 ? " with " + count_of(others, "more file") : ""));
  }

  // A file for display that cannot be used, such as a link out of the package, still hides the
  // jury's own file.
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

  void read_listed_specimen(const DataFolder& folder, const std::string& name) {
    const ListedCase& listed = folder.listed->cases.at(name);
    const bool has_output = !folder.id.starts_with("invalid_input");
    CaseRecipe recipe = listed.recipe;
    if (!has_output) recipe.answering = CaseRecipe::Answering::left_empty;
    if (has_output && !listed.file(".out")) {
      return problem_.warn({recipe.place, "this case is not tried, since it has no `out`"});
    }
    std::optional<Case> test = case_from_rule(folder, name, std::move(recipe));
    if (!test) return;
    test->group = problem_.groups.size();
    ValidatorTestCase validator_test{.test = std::move(*test),
                                     .must_pass = folder.id.starts_with("valid")};
    if (has_output) validator_test.output = Data{listed.file(".out").value()};
    problem_.terms.validator_tests.push_back(std::move(validator_test));
  }

  void read_validator_tests(const DataFolder& folder) {
    for (const auto& entry : folder.listed->cases) read_listed_specimen(folder, entry.first);
    for (const std::string& name : folder.listed->folders) read_validator_tests(open(folder, name));
    for (const std::string& name : folder.names) {
      const fs::path path = folder.path / name;
      if (is_folder(path) && !fs::is_symlink(path) && !folder.listed->folders.contains(name)) {
        read_validator_tests(open(folder, name));
      }
      const std::string stem = path.stem();
      if (!name.ends_with(".in") || folder.listed->cases.contains(stem)) continue;
      unlisted_.push_back(path);
      const auto data = [&](const char* extension) {
        return Data{Blob::file(folder.path / (stem + extension))};
      };
      const GroupKeys keys = folder.keys.overlaid(
          checked(files_.yaml(folder.path / (stem + ".yaml"), problem_.building.constants)));
      ValidatorTestCase validator_test{.test = {.id = folder.id + "/" + stem,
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
        validator_test.test.output = data(".ans");
        validator_test.output = data(".out");
      }
      problem_.terms.validator_tests.push_back(std::move(validator_test));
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
  const ListedFolders listing_;  // This is empty if the package has no generators.yaml.
  const ListedFolder nothing_listed_;
  Problem& problem_;
  std::vector<fs::path> unlisted_;  // These files under data/ are used, and no rule makes them.
  bool has_grader_ = false;         // Groups and scores follow the legacy format's grader.
  bool has_custom_grader_ = false;
  std::size_t folders_opened_ = 0;
  std::vector<fs::path> ancestors_;
  std::vector<std::size_t> sizes_;  // This counts the cases in each of the problem's groups.
};

// An archive of an old contest may have all its cases, and also a generators.yaml that today's
// BAPCtools would refuse. Solutions can still be judged there, but `verify` fails.
ListedFolders listing_of(PackageFiles& files, Problem& problem) {
  if (!has_generators_file(problem.folder)) return {};
  try {
    return read_generators_file(files, problem);
  } catch (const InputError& error) {
    const std::vector<fs::path> stored = list_folder(problem.folder / "data/secret");
    const auto holds_cases = [](const fs::path& path) {
      return path.extension() == ".in" || is_folder(path);
    };
    if (std::ranges::none_of(stored, holds_cases)) throw;
    Diagnostic fault = error.diagnostics().front();
    fault.message += "; until then, only the files in data/ are used";
    problem.note(Severity::fails_verify, std::move(fault));
    return {};
  }
}

}  // namespace

void read_data_folder(PackageFiles& files, const Metadata& metadata, Problem& problem) {
  DataReader(files, metadata, listing_of(files, problem), problem).read();
  const auto is_secret = [](const Case& test) { return !test.sample; };
  if (std::ranges::any_of(problem.cases, is_secret)) return;
  files.warn(problem.folder / "data/secret",
             has_generators_file(problem.folder)
                 ? "has no cases; list some under `secret` in generators/generators.yaml"
                 : "has no cases; add pairs of .in and .ans files");
}

}  // namespace judge::icpc
