#include "formats/icpc/case_adder.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "formats/folder_change.h"
#include "formats/icpc/case_settings.h"
#include "formats/icpc/scoring.h"
#include "formats/native/case_text.h"

namespace judge::icpc {
namespace {

// A destination says where a group's new cases go.
struct Destination {
  std::string folder;                      // This is relative to data/.
  std::string prefix;                      // A case with no name gets this and a number.
  std::optional<NamedBlob> settings_file;  // A new folder needs this file.
  bool keeps_spaces = false;
  bool changes_scoring = false;  // No case may be stored here.
};

void check_entry_name(const std::string& name) {
  const auto is_allowed = [](char c) { return is_identifier_char(c) || c == '-' || c == '.'; };
  if (name.empty() || name.size() > 200 || !is_identifier_char(name.front()) ||
      !std::ranges::all_of(name, is_allowed) || is_among(name, "testdata test_group")) {
    throw InputError(fmt::format(
        "'{}' cannot be a name in an ICPC package; use letters, digits, '_', '-' and '.'", name));
  }
}

const ScoreNode* secret_node(const Problem& problem) {
  if (!problem.has_points()) return nullptr;
  const auto found = std::ranges::find(problem.score_tree.parts, "secret", &ScoreNode::name);
  return found == problem.score_tree.parts.end() ? nullptr : &*found;
}

// A new group of a scored package is worth nothing, so that the best score stays what it was.
Destination destination_of(const Problem& problem, bool is_legacy, const std::string& group) {
  for (const std::string& name : {group, "secret/" + group}) {
    if (name == "sample" || problem.find_group(name) != nullptr) return {name};
  }
  check_entry_name(group);
  const auto subgroup = std::ranges::find_if(
      problem.groups, [](const Group& other) { return other.name.starts_with("secret/"); });
  const ScoreNode* secret = secret_node(problem);
  const bool sums = secret != nullptr && secret->combine == ScoreNode::Combine::sum;
  const bool has_subgroups = subgroup != problem.groups.end();
  if (!has_subgroups && !(sums && is_legacy)) return {"secret", group + "-"};

  const bool has_grader =
      is_legacy || !fs::exists(problem.folder / "data" / subgroup->name / "test_group.yaml");
  // Under `on_reject: break`, a failure in the new group would cost the points of all that follows.
  const bool blocks_others =
      sums && secret->stops_at_failure && problem.cases.back().id > "secret/" + group;
  Destination made{"secret/" + group};
  made.changes_scoring =
      secret != nullptr &&
      (!sums || blocks_others || (has_grader && secret->points == ScoreNode::Points::scores));
  if (!has_grader) made.settings_file = {"test_group.yaml", Blob(sums ? "max_score: 0\n" : "{}\n")};
  if (has_grader && sums) {
    made.settings_file = {"testdata.yaml", Blob("accept_score: 0\nrange: 0 0\n")};
  }
  return made;
}

// Finds the folder that a group's new cases go to, and the settings that are in force there.
class AdditionSite {
 public:
  AdditionSite(const Problem& problem, const std::string& group)
      : problem_(problem),
        scratch_{.folder = problem.folder},
        files_(scratch_),
        metadata_(read_metadata(files_, scratch_)),
        destination_(destination_of(problem, metadata_.is_legacy, group)) {
    for (const fs::path& name : fs::path("data") / destination_.folder) {
      const fs::path& folder = folders_.emplace_back(folders_.back() / name);
      if (fs::is_symlink(folder)) FolderBoundary(problem.folder).check(folder);
    }
  }

  const Destination& destination() const { return destination_; }
  bool is_legacy() const { return metadata_.is_legacy; }

  CaseSettings settings() {
    GroupKeys keys;
    for (const fs::path& folder : std::span(folders_).subspan(1)) {
      keys = keys.overlaid(group_file_in(files_, folder, problem_.building.constants));
    }
    return case_settings(keys, metadata_, problem_);
  }

 private:
  const Problem& problem_;
  Problem scratch_;
  PackageFiles files_;
  Metadata metadata_;
  Destination destination_;
  // These lead from the package down to the destination.
  std::vector<fs::path> folders_{problem_.folder};
};

class PairWriter {
 public:
  PairWriter(const Problem& problem, const std::string& group, IdsByInput known)
      : problem_(problem), ids_by_input_(std::move(known)), sizes_(problem.groups.size() + 1) {
    for (const Case& test : problem.cases) ++sizes_[test.group];
    for (const auto& [is_sample, name] : {std::pair(false, group), {true, "sample"}}) {
      AdditionSite site(problem, name);
      if (site.destination().changes_scoring) {
        throw InputError(
            {problem.folder.string()},
            fmt::format("a new group would change how it is scored; name one that it has, "
                        "as in --group {}",
                        problem.groups.back().name));
      }
      is_legacy_ = site.is_legacy();
      destinations_[is_sample] = site.destination();
      destinations_[is_sample].keeps_spaces = do_spaces_matter(site.settings());
    }
  }

  StoredCase plan(const NewCase& test) {
    const Data& input = test.input;
    const auto [entry, is_new] = ids_by_input_.emplace(problem_.identity_of(input), "");
    if (!is_new) return {entry->second, false};
    const Destination& destination = destinations_[test.sample];
    const std::string id = claim_id(destination, test.name);
    ++sizes_[problem_.index_of_group(destination.folder)];
    if (const auto& file = destination.settings_file) {
      const std::string name = destination.folder + "/" + file->name;
      if (!is_taken(name)) files_[name] = file->content;
    }
    files_[id + ".ans"] =
        (destination.keeps_spaces ? test.output : as_stored(problem_, test.output)).bytes;
    if (!test.note.empty()) files_[id + ".desc"] = Blob(test.note + "\n");
    if (!test.dialogue.empty()) files_[id + ".interaction"] = Blob(test.dialogue);
    files_[id + ".in"] = input.bytes;
    return {entry->second = id, true};
  }

  void write() const {
    if (files_.empty()) return;
    if (is_legacy_ && problem_.has_points() &&
        problem_.score_tree.points == ScoreNode::Points::ignored)
      require_scores_in_range(problem_.score_tree, sizes_);
    const FolderChange change(problem_.folder);
    for (const auto& [name, content] : files_) change.put(problem_.folder / "data" / name, content);
    change.commit();
  }

 private:
  bool is_taken(const std::string& name) const {
    return files_.contains(name) || fs::exists(fs::symlink_status(problem_.folder / "data" / name));
  }

  std::string claim_id(const Destination& destination, const std::string& name) {
    const auto is_free = [&](const std::string& id) {
      return !is_taken(id) && !is_taken(id + ".in") && !is_taken(id + ".ans") &&
             !is_taken(id + ".desc") && !is_taken(id + ".yaml");
    };
    if (!name.empty()) {
      check_entry_name(name);
      std::string id = destination.folder + "/" + name;
      if (is_free(id)) return id;
      throw InputError(
          fmt::format("another input already has the id '{}'; choose another name", id));
    }
    // The number is padded, since the format orders names as text.
    while (true) {
      std::string id = fmt::format("{}/{}{:03}", destination.folder, destination.prefix, number_);
      if (is_free(id)) return id;
      ++number_;
    }
  }

  const Problem& problem_;
  std::map<bool, Destination> destinations_;  // The key says whether the case is a sample.
  IdsByInput ids_by_input_;
  std::vector<std::size_t> sizes_;  // This counts each group's cases, and last a new group's.
  bool is_legacy_ = false;
  std::map<std::string, Blob> files_;
  std::size_t number_ = 1;
};

}  // namespace

Case blank_case(const Problem& problem, const std::string& group) {
  AdditionSite site(problem, group);
  return {.group = problem.index_of_group(site.destination().folder),
          .settings = std::make_shared<CaseSettings>(site.settings())};
}

std::vector<StoredCase> add_pairs(const Problem& problem, const std::string& group,
                                  const std::vector<NewCase>& cases, IdsByInput known) {
  PairWriter writer(problem, group, std::move(known));
  std::vector<StoredCase> stored;
  stored.reserve(cases.size());
  for (const NewCase& test : cases) stored.push_back(writer.plan(test));
  writer.write();
  return stored;
}

}  // namespace judge::icpc
