#include "formats/icpc/data_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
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
// Drafts of the format have these names in the plural.
constexpr std::string_view validator_test_folders =
    "invalid_input invalid_inputs invalid_output invalid_outputs valid_output valid_outputs";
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
  bool lists(const std::string& case_name) const { return listed->cases.contains(case_name); }
  std::optional<Blob> stored(const std::string& name) const {
    return names.contains(name) ? std::optional(Blob::file(path / name)) : std::nullopt;
  }
};

bool holds_inputs(const fs::path& path) {
  if (!is_folder(path)) return path.extension() == ".in";
  return !fs::is_symlink(path) && std::ranges::any_of(list_folder(path), holds_inputs);
}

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
    for (const std::string& name : split_words(validator_test_folders)) {
      if (data.has(name)) read_validator_tests(open(data, name));
    }
    note_untried_cases(data);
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
    folder.settings = std::make_shared<CaseSettings>(settings_from(folder.keys, path));
    if (!is_stored) return folder;
    for (const fs::path& entry : files_.entries(path)) {
      const std::string name = entry.filename();
      folder.names.insert(name);
      const std::string stem = to_lower(entry.stem().native());
      if (stem != "testdata" && stem != "test_group") continue;
      const std::string meant = stem + ".yaml";
      if (name != meant && has_extension_among(name, ".yaml .yml"))
        files_.warn(entry, "is not read, here or by a contest system; rename it to " + meant);
    }
    return folder;
  }

  std::optional<YamlNode> checked(const std::optional<YamlNode>& file) {
    if (file) files_.warn_of_unknown_keys(*file, group_keys);
    return file;
  }

  CaseSettings settings_from(const GroupKeys& keys, const fs::path& owner) {
    CaseSettings settings = case_settings(keys, metadata_, problem_);
    for (const auto& entry : settings.arguments_by_validator) {
      const std::string& name = entry.first;
      const auto is_meant = [&](const ProblemProgram& one) { return one.path.stem() == name; };
      if (std::ranges::none_of(problem_.validators, is_meant) && misnamed_.insert(name).second) {
        files_.warn(owner, fmt::format("has arguments for the input validator '{}', and there is "
                                       "none of that name; correct the name",
                                       name));
      }
    }
    return settings;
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
    for (const std::string& name : node.required) {
      if (groups_read_.contains(name)) continue;
      files_.warn(folder.path, fmt::format("requires '{}', and no earlier group of that name has "
                                           "cases, so that has no effect; correct require_pass",
                                           name));
    }
    read_entries(folder, node);
    if (node.parts.empty()) return note_empty_group(folder, node);
    groups_read_.insert(folder.id);
    parent.parts.push_back(std::move(node));
  }

  void note_empty_group(const DataFolder& folder, const ScoreNode& node) {
    if (!contains(folder.id, "/")) return;
    problem_.empty_groups.push_back({.name = folder.id});
    if (!metadata_.is_scored || node.most == 0) return;
    problem_.empty_groups.back().points =
        std::min(node.accepted_score.value_or(usual_full_score), node.most);
    files_.warn(folder.path,
                "holds no cases, so it is left out of the score; add one or remove it");
  }

  void read_entries(const DataFolder& folder, ScoreNode& node) {
    visit(
        folder, [&](const std::string& name) { read_case(folder, name, node); },
        [&](const DataFolder& inner) {
          has_grader_ || inner.has_own_keys ? read_group(inner, node) : read_entries(inner, node);
        });
  }

  void read_validator_tests(const DataFolder& folder) {
    visit(
        folder, [&](const std::string& name) { read_validator_test(folder, name); },
        [&](const DataFolder& inner) { read_validator_tests(inner); });
  }

  // Goes through a folder's cases and subfolders, listed or stored, in the one order of their
  // names.
  void visit(const DataFolder& folder, const std::function<void(const std::string&)>& on_case,
             const std::function<void(const DataFolder&)>& on_subfolder) {
    ancestors_.push_back(fs::weakly_canonical(folder.path));
    for (const auto& [name, is_subfolder] : items_in(folder)) {
      throw_if_interrupted();
      if (!is_subfolder) {
        on_case(name);
      } else if (const fs::path path = folder.path / name; leads_upward(path)) {
        files_.warn(path, "is a link to a folder above it, so it is not read; remove it");
      } else {
        on_subfolder(open(folder, name));
      }
    }
    ancestors_.pop_back();
  }

  bool leads_upward(const fs::path& folder) const {
    const fs::path real = fs::weakly_canonical(folder);
    return std::ranges::any_of(ancestors_, [&](const fs::path& at) { return is_within(at, real); });
  }

  // Each item is a name, and whether it is a folder's.
  std::set<std::pair<std::string, bool>> items_in(const DataFolder& folder) {
    std::set<std::pair<std::string, bool>> items;
    for (const auto& entry : folder.listed->cases) items.emplace(entry.first, false);
    for (const std::string& name : folder.listed->folders) items.emplace(name, true);
    for (const std::string& name : folder.names) {
      const std::string stem = fs::path(name).stem();
      if (name.ends_with(".in")) {
        items.emplace(stem, false);
      } else if (name.ends_with(".ans")) {
        if (!folder.lists(stem) && !folder.has(stem + ".in") &&
            !folder.has(stem + ".interaction")) {
          files_.warn(folder.path / name, "is not read as a case, since it has no .in file");
        }
      } else if (!name.ends_with(".files") && is_folder(folder.path / name)) {
        items.emplace(name, true);
      } else if (has_extension_among(name, ".in .ans")) {
        files_.warn(folder.path / name, "is not read; write its extension in lower case");
      }
    }
    return items;
  }

  // A stored case is read as if it had a rule that copied its files.
  ListedCase rule_for(const DataFolder& folder, const std::string& name) {
    if (folder.lists(name)) return folder.listed->cases.at(name);
    ListedCase rule{.settings =
                        files_.yaml(folder.path / (name + ".yaml"), problem_.building.constants)};
    for (const char* extension :
         {".in", ".ans", ".out", ".in.statement", ".ans.statement", ".interaction", ".desc"}) {
      if (const auto file = folder.stored(name + extension)) rule.files[extension] = *file;
    }
    return rule;
  }

  // A listed case gets its recipe, and a stored one its data.
  std::optional<Case> case_of(const DataFolder& folder, const std::string& name,
                              const ListedCase& rule) {
    Case test{.id = folder.id + "/" + name,
              .sample = folder.id.starts_with("sample"),
              .settings = folder.settings};
    if (const auto note = rule.file(".desc")) {
      test.note = trim(note->as_text().head(kibibytes(4).count));
    }
    give_own_settings(folder, name, rule.settings, test);
    if (!folder.lists(name)) {
      unlisted_.push_back(folder.path / (name + ".in"));
      test.input = {rule.files.at(".in")};
      if (const auto answer = rule.file(".ans")) test.output = {as_answer(*answer, *test.settings)};
      return test;
    }
    CaseRecipe recipe = rule.recipe;
    if (!recipe.generator && !recipe.input) {
      problem_.note(Severity::skipped, {recipe.place, test.id + " is only for the statement"});
      return std::nullopt;
    }
    recipe.stored_input = folder.stored(name + ".in");
    recipe.stored_answer = folder.stored(name + ".ans");
    test.recipe = std::make_shared<CaseRecipe>(std::move(recipe));
    return test;
  }

  void read_case(const DataFolder& folder, const std::string& name, ScoreNode& node) {
    const ListedCase rule = rule_for(folder, name);
    if (!folder.lists(name) && !rule.file(".ans") && !problem_.interactor) {
      return files_.warn(folder.path / (name + ".in"),
                         "is not read as a case, since it has no .ans file");
    }
    std::optional<Case> test = case_of(folder, name, rule);
    if (!test) return;
    if (const auto dialogue = rule.file(".interaction")) {
      test->dialogue = dialogue->as_text().with_last_newline().head(mebibytes(1).count);
    }
    const auto shown = [&](const char* extension) -> std::optional<Data> {
      if (!test->sample) return std::nullopt;
      if (const auto file = rule.file(extension)) return Data{file->as_text()};
      // A file that cannot be used, such as a link out of the package, still hides the jury's own.
      if (!folder.lists(name) && fs::is_symlink(folder.path / (name + extension))) return Data();
      return std::nullopt;
    };
    test->shown_input = shown(".in.statement");
    test->shown_output = shown(".ans.statement");
    if (!test->shown_output) test->shown_output = shown(".out");
    test->group = open_run_of(node);
    ++sizes_[test->group];
    // The statement gives a sample's .out as a right output, so the output validator must accept
    // it.
    if (const auto output = rule.file(".out");
        output && test->sample && problem_.is_decided_by_one_output()) {
      problem_.terms.validator_tests.push_back({*test, Data{*output}, true});
    }
    problem_.cases.push_back(std::move(*test));
  }

  void read_validator_test(const DataFolder& folder, const std::string& name) {
    ListedCase rule = rule_for(folder, name);
    std::optional<Data> output;
    if (folder.id.starts_with("invalid_input")) {
      rule.recipe.answering = CaseRecipe::Answering::left_empty;
    } else if (rule.file(".out") && (folder.lists(name) || rule.file(".ans"))) {
      output = Data{rule.files.at(".out")};
    } else if (folder.lists(name)) {
      return problem_.warn({rule.recipe.place, "this case is not tried, since it has no `out`"});
    } else {
      return files_.warn(folder.path / (name + ".in"),
                         "is not tried, since it lacks its .ans or its .out file");
    }
    std::optional<Case> test = case_of(folder, name, rule);
    if (!test) return;
    test->group = problem_.groups.size();
    problem_.terms.validator_tests.push_back(
        {std::move(*test), std::move(output), folder.id.starts_with("valid")});
  }

  // Names each other entry of data/ that has cases, such as invalid_answer or a misspelt secret.
  void note_untried_cases(const DataFolder& data) {
    std::set<std::string> listed;
    for (const auto& [id, folder] : listing_) {
      if (!folder.cases.empty()) listed.insert(id.substr(0, id.find('/')));
    }
    std::set<std::string> names = data.names;
    names.insert(listed.begin(), listed.end());
    for (const std::string& name : names) {
      if (is_among(name, "sample secret") || is_among(name, validator_test_folders)) continue;
      if (!listed.contains(name) && !holds_inputs(data.path / name)) continue;
      problem_.note(Severity::skipped,
                    {{(data.path / name).string()},
                     "this judge does not try the cases here; a case for submissions belongs in "
                     "data/sample or data/secret"});
    }
  }

  void give_own_settings(const DataFolder& folder, const std::string& name,
                         const std::optional<YamlNode>& own, Case& test) {
    const bool has_files = folder.names.contains(name + ".files");
    if (!own && !has_files) return;
    const GroupKeys keys = folder.keys.overlaid(checked(own));
    if (const auto note = keys.find_own("description")) test.note = note->prose();
    CaseSettings settings = settings_from(keys, folder.path / name);
    const fs::path files = folder.path / (name + ".files");
    for (const fs::path& path : has_files ? files_.files_under(files) : std::vector<fs::path>()) {
      settings.files.push_back({path.lexically_relative(files), Blob::file(path)});
    }
    test.settings = std::make_shared<CaseSettings>(std::move(settings));
  }

  void warn_of_unlisted_files() {
    if (listing_.empty() || unlisted_.empty()) return;
    const std::size_t others = unlisted_.size() - 1;
    files_.warn(unlisted_.front(),
                fmt::format("is used{}, although generators.yaml does not list it; list it, or "
                            "`bt generate` will remove it",
                            others > 0 ? " with " + count_of(others, "more file") : ""));
  }

  // A checker or an interactor gets the answer byte for byte, as does a comparison that heeds
  // blanks. Otherwise it is read as clean text.
  Blob as_answer(const Blob& file, const CaseSettings& settings) const {
    const bool goes_to_a_program = !problem_.checkers.empty() || problem_.interactor;
    if (goes_to_a_program || do_spaces_matter(settings)) return file;
    return file.as_text().with_last_newline();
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
  std::set<std::string> groups_read_;  // These groups have cases.
  std::set<std::string> misnamed_;     // These input validators get arguments, and do not exist.
  std::vector<std::size_t> sizes_;     // This counts the cases in each of the problem's groups.
};

// An archive of an old contest may have all its cases, and also a generators.yaml that today's
// BAPCtools would refuse. Solutions can still be judged there, but `verify` fails.
ListedFolders listing_of(PackageFiles& files, Problem& problem) {
  if (!has_generators_file(problem.folder)) return {};
  try {
    return read_generators_file(files, problem);
  } catch (const InputError& error) {
    if (!holds_inputs(problem.folder / "data/secret")) throw;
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
