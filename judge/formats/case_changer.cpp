#include "formats/case_changer.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <unordered_map>

#include "formats/file_limits.h"
#include "formats/folder_change.h"
#include "formats/format.h"
#include "formats/load.h"
#include "formats/native/group_editor.h"
#include "problem/case_recipe.h"

namespace judge {
namespace {

// The problem is loaded again under its lock. This finds each case of the first loading in the
// second, even if its id has shifted.
class CaseFinder {
 public:
  CaseFinder(const Problem& earlier, const Problem& now) : earlier_(earlier), now_(now) {
    for (const Case& test : now.cases) by_id_[test.id] = &test;
  }

  const Case& find(const Case& old) const {
    const std::size_t group = now_.index_of_group(earlier_.groups.at(old.group).name);
    const auto is_it = [&](const Case& test) {
      return !test.recipe && test.group == group &&
             is_same_data(now_.inputs(), test.input, old.input);
    };
    const auto named = by_id_.find(old.id);
    if (named != by_id_.end() && is_it(*named->second)) return *named->second;
    const auto moved = std::ranges::find_if(now_.cases, is_it);
    if (moved != now_.cases.end()) return *moved;
    throw InputError(old.id + " was changed or removed meanwhile; nothing was written");
  }

 private:
  const Problem& earlier_;
  const Problem& now_;
  std::unordered_map<std::string_view, const Case*> by_id_;
};

// Returns the file, and each file that its links lead to in turn. The chain must end.
std::vector<fs::path> files_behind(const fs::path& file) {
  if (file.empty()) return {};
  std::vector<fs::path> files{resolved_name(file)};
  while (fs::is_symlink(files.back())) {
    files.push_back(resolved_name(files.back().parent_path() / fs::read_symlink(files.back())));
  }
  return files;
}

// `generate` notes what kind of answer a case has. That part is dropped when the answer changes.
std::string without_generated_answer(std::string note) {
  static const std::string kind = R"((?:several of )?[^\s,;.]+(?:, [^\s,;.]+)*)";
  static const RE2 claim("^small, answer: " + kind + "(?:; one change makes it: " + kind + ")?");
  RE2::Replace(&note, claim, "small");
  return note;
}

std::vector<const ScoreNode*> nodes_below(const ScoreNode& node) {
  std::vector<const ScoreNode*> nodes;
  for (const ScoreNode& part : node.parts) {
    if (part.group) continue;
    nodes.push_back(&part);
    std::ranges::copy(nodes_below(part), std::back_inserter(nodes));
  }
  return nodes;
}

// Throws InputError if a group outside `name` requires it, or a group within it.
void refuse_if_required(const Problem& problem, const std::string& name) {
  const auto is_it = [&](std::string_view other) {
    return other == name || lies_in_group(std::string(other), name);
  };
  const auto refuse = [&](const std::string& file, const std::string& other) {
    throw InputError({file}, fmt::format("the group '{}' requires '{}'; take that requirement out "
                                         "first",
                                         other, name));
  };
  for (const ScoreNode* node : nodes_below(problem.score_tree)) {
    if (!is_it(node->name) && std::ranges::any_of(node->required, is_it))
      refuse(problem.folder / "data" / node->name, node->name);
  }
  // A group's file is read again, because loading drops a requirement on an empty group.
  for (const std::vector<Group>* groups : {&problem.groups, &problem.empty_groups}) {
    for (const Group& group : *groups) {
      if (is_it(group.name) || group.file.empty()) continue;
      const YamlDocument document(group.file, most_case_file_size);
      const auto names = document.root().is_map() ? document.root().find("requires") : std::nullopt;
      if (names && std::ranges::any_of(names->one_or_many(), is_it, &YamlNode::text))
        refuse(group.file, group.name);
    }
  }
}

// Plans changes to a problem that was loaded under its lock, and then commits them together. Cases
// may share files through links, so it counts each file's uses and removes only unused ones.
class CaseChanger {
 public:
  explicit CaseChanger(const Problem& problem) : problem_(problem), change_(problem.folder) {
    for (const Case& test : problem.cases) {
      count_use(test.input, 1);
      count_use(test.output, 1);
    }
  }

  void plan(const Case& test, const CaseChange& change) {
    if (change.removes) return remove(test);
    if (change.output) {
      set_output(test, *change.output);
      set_note(test, without_generated_answer(test.note));
    }
    if (!change.dialogue) return;
    if (test.line > 0) return editor_of(test).set_dialogue(test, *change.dialogue);
    change_.put(side_file(test, ".interaction"), Blob(*change.dialogue));
  }

  void plan(const LockChanges& changes) const {
    if (changes.empty()) return;
    DigestsById lock = read_lock_file(problem_.folder);
    for (const auto& [id, digests] : changes) {
      lock.erase(id);
      if (digests) lock[id] = *digests;
    }
    const fs::path file = problem_.folder / lock_file_name;
    lock.empty() ? change_.remove(file) : change_.put(file, Blob(lock_file_text(lock)));
  }

  std::vector<std::string> plan_removal(const std::string& name) {
    refuse_if_required(problem_, name);
    // `whole` is the one file or folder that holds the group. It is empty if the cases must go one
    // by one: a package keeps data/sample and data/secret, and the group of pairs has no file.
    const Group* group = problem_.find_group(name);
    const fs::path whole = contains(name, "/") ? root_of_cases() / name
                                               : fs::path(group != nullptr ? group->file : "");
    const bool is_a_folder = is_folder(whole);
    std::vector<std::string> ids;
    for (const Case& test : problem_.cases) {
      if (!lies_in_group(test.id, name)) continue;
      ids.push_back(test.id);
      if (whole.empty()) {
        remove(test);
        continue;
      }
      removed_.insert(&test);
      for (const Data* data : {&test.input, &test.output}) {
        is_a_folder ? count_use(*data, -1) : release(test, *data);
      }
    }
    if (whole.empty()) return ids;
    refuse_if_used_within(resolved_name(whole));
    is_a_folder ? change_.remove(whole) : change_group_file(problem_, change_, whole, std::nullopt);
    return ids;
  }

  std::vector<ShiftedId> commit() {
    for (const auto& [file, test] : released_) {
      // A pair's files must go, or they would still be a case. A link to one becomes a copy.
      if ((test->line == 0 ? direct_uses_ : uses_)[file] == 0) {
        change_.remove(file);
      } else if (test->line == 0) {
        throw InputError({file}, "is also another case's file, by a link; remove both cases");
      }
    }
    copy_for_links_to_changed_files();
    const DraftFiles new_files = change_.put_all(root_of_cases(), formatter_.files());
    std::vector<ShiftedId> shifts;
    for (const auto& entry : editors_) entry.second.write(change_, new_files, shifts);
    change_.commit();
    return shifts;
  }

 private:
  fs::path root_of_cases() const { return problem_.folder / *problem_.cases_folder.begin(); }

  void count_use(const Data& data, int more) {
    const std::vector<fs::path> files = files_behind(data.bytes.path());
    for (const fs::path& file : files) uses_[file] += more;
    if (!files.empty()) direct_uses_[files.front()] += more;
  }

  void refuse_if_used_within(const fs::path& folder) const {
    for (const auto& [file, uses] : uses_) {
      if (uses == 0 || !is_within(file, folder)) continue;
      throw InputError({file}, "is also a file of another group, by a link; remove that one first");
    }
  }

  // A case whose file is a link to one that changes keeps its content, in a file of its own.
  void copy_for_links_to_changed_files() const {
    for (const Case& test : problem_.cases) {
      if (removed_.contains(&test)) continue;
      for (const Data* data : {&test.input, &test.output}) {
        const fs::path file = data->bytes.path();
        if (fs::is_symlink(file) && uses_.at(resolved_name(file)) > 0) copy_if_target_changes(file);
      }
      if (test.line > 0 || !fs::is_symlink(test.input.bytes.path())) continue;
      for (const std::string& extension : side_extensions_) {
        copy_if_target_changes(side_file(test, extension));
      }
    }
  }

  void copy_if_target_changes(const fs::path& link) const {
    if (std::error_code broken; !fs::exists(link, broken) || change_.touches(link)) return;
    const std::vector<fs::path> files = files_behind(link);
    if (std::ranges::none_of(files, [&](const fs::path& file) { return change_.touches(file); }))
      return;
    if (is_folder(link)) {
      throw InputError({link.string()},
                       "is a link to a folder that would go; copy the folder here");
    }
    change_.put(link, Blob::file(files.back()));
  }

  // A case may name a file elsewhere in the problem, which is then not the case's alone.
  bool is_among_the_cases(const fs::path& path) const {
    return !path.empty() && is_within(resolved_name(path), fs::canonical(root_of_cases()));
  }

  void release(const Case& test, const Data& data) {
    count_use(data, -1);
    if (is_among_the_cases(data.bytes.path())) released_[resolved_name(data.bytes.path())] = &test;
  }

  static fs::path side_file(const Case& test, const std::string& extension) {
    return fs::path(test.input.bytes.path()).replace_extension(extension);
  }

  GroupEditor& editor_of(const Case& test) {
    return editors_.try_emplace(test.group, problem_, test.group).first->second;
  }

  void remove(const Case& test) {
    removed_.insert(&test);
    release(test, test.input);
    release(test, test.output);
    if (test.line > 0) return editor_of(test).remove(test);
    for (const std::string& extension : side_extensions_)
      change_.remove(side_file(test, extension));
  }

  void set_output(const Case& test, const Data& output) {
    Case answered = test;
    answered.output = output;
    const Data stored = stored_answer(problem_, answered);
    const fs::path file = test.output.bytes.path();
    // A package's statement gives a sample's .out as a right output.
    if (test.shown_output && is_file(side_file(test, ".out")))
      change_.put(side_file(test, ".out"), problem_.answers().text(stored));
    const bool has_own_file = is_among_the_cases(file) && uses_[resolved_name(file)] == 1;
    if (test.line == 0 || (has_own_file && problem_.answers().has_text(stored))) {
      return change_.put(file.empty() ? side_file(test, ".ans") : file,
                         problem_.answers().text(stored));
    }
    release(test, test.output);
    editor_of(test).set_output(test, stored, formatter_.format_output(test.id, stored));
  }

  void set_note(const Case& test, const std::string& note) {
    if (note == test.note) return;
    if (test.line > 0) return editor_of(test).set_note(test, note);
    const fs::path file = side_file(test, ".desc");
    if (is_file(file)) change_.put(file, Blob(note + '\n'));
  }

  const Problem& problem_;
  FolderChange change_;
  CaseFormatter formatter_{problem_, ""};
  std::map<std::size_t, GroupEditor> editors_;
  std::vector<std::string> side_extensions_ = split_words(format_of(problem_.folder).side_files);
  std::unordered_map<std::string, int> uses_;
  std::unordered_map<std::string, int> direct_uses_;  // This leaves out uses by a link to the file.
  std::map<std::string, const Case*> released_;
  std::set<const Case*> removed_;
};

}  // namespace

std::vector<ShiftedId> change_cases(const Problem& problem, const std::vector<CaseChange>& changes,
                                    const LockChanges& lock_changes) {
  for (const CaseChange& change : changes) {
    if (!change.test->recipe) continue;
    const bool is_ours = change.test->recipe->tool == CaseRecipe::Tool::judge;
    throw InputError(problem.place_of(*change.test),
                     change.test->id + " is made by this recipe; change the recipe" +
                         (is_ours ? ", and run `judge refresh --write`" : ""));
  }
  const Fd lock = lock_problem(problem.folder);
  const Problem current = load_locked_problem(problem.folder);
  const CaseFinder finder(problem, current);
  CaseChanger changer(current);
  std::set<const Case*> planned;
  for (const CaseChange& change : changes) {
    const Case& test = finder.find(*change.test);
    if (planned.insert(&test).second) changer.plan(test, change);
  }
  changer.plan(lock_changes);
  return changer.commit();
}

std::vector<std::string> remove_group(const Problem& problem, const std::string& group) {
  const Fd lock = lock_problem(problem.folder);
  const Problem current = load_locked_problem(problem.folder);
  const std::string name = group_meant_by(current, group);
  for (const Case& test : current.cases) {
    if (test.recipe && test.recipe->tool != CaseRecipe::Tool::judge &&
        lies_in_group(test.id, name)) {
      throw InputError(current.place_of(test),
                       "the judge does not change this file; take the group out of it by hand");
    }
  }
  CaseChanger changer(current);
  std::vector<std::string> ids = changer.plan_removal(name);
  LockChanges lock_changes;
  for (const auto& entry : read_lock_file(problem.folder)) {
    if (lies_in_group(entry.first, name)) lock_changes[entry.first] = std::nullopt;
  }
  changer.plan(lock_changes);
  changer.commit();
  return ids;
}

void refuse_to_empty_a_subtask(const Problem& problem, const std::vector<const Case*>& removed) {
  const std::set<const Case*> going(removed.begin(), removed.end());
  for (const ScoreNode* node : nodes_below(problem.score_tree)) {
    bool is_scored = false;
    const auto keeps_it = [&](const Case& test) {
      if (!lies_in_group(test.id, node->name)) return false;
      const Group& group = problem.groups[test.group];
      is_scored = is_scored || group.points.value_or(0) > 0;
      // A native group stays as its file, and every command warns that it is empty.
      return !going.contains(&test) || !group.file.empty();
    };
    if (std::ranges::any_of(problem.cases, keeps_it)) continue;
    refuse_if_required(problem, node->name);
    if (!is_scored) continue;
    throw InputError({(problem.folder / "data" / node->name).string()},
                     fmt::format("would have no case left, which changes how the problem is "
                                 "scored; add a case first, or remove it whole with --group {}",
                                 node->name));
  }
}

std::string group_meant_by(const Problem& problem, const std::string& name) {
  // A group that a package's subgroups split, such as "secret (2)", has no folder to be named by.
  for (const std::string& whole : {name, "secret/" + name}) {
    const auto lies_in_it = [&](const Case& test) {
      return test.line == 0 && lies_in_group(test.id, whole);
    };
    const Group* group = problem.find_group(whole);
    if ((group != nullptr && !group->file.empty()) ||
        std::ranges::count(problem.empty_groups, whole, &Group::name) > 0 ||
        std::ranges::any_of(problem.cases, lies_in_it)) {
      return whole;
    }
  }
  std::vector<std::string> names;
  for (const Group& group : problem.groups) {
    if (!group.name.ends_with(')') || !group.file.empty()) names.push_back(group.name);
  }
  throw InputError(fmt::format("there is no group '{}'; {}", name, suggest(name, names)));
}

}  // namespace judge
