#include "formats/native/case_adder.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <unordered_set>

#include "base/unicode.h"
#include "formats/file_limits.h"
#include "formats/folder_change.h"
#include "formats/native/case_file.h"
#include "formats/native/case_list_edit.h"
#include "formats/native/group_editor.h"
#include "formats/native/tests_folder.h"

namespace judge {
namespace {

fs::path file_of_group(const Problem& problem, const std::string& group) {
  const fs::path tests = problem.folder / "tests";
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(tests, missing)) {
    const fs::path& path = entry.path();
    if (path.stem() == group && is_case_file(path) && !is_folder(path)) return path;
  }
  return tests / (group + ".yaml");
}

// Returns the offset of the case's line, if the case is an item of a block list and begins that
// line.
std::optional<std::size_t> start_of_item(std::string_view bytes, const Case& test) {
  std::size_t start = 0;
  for (int line = 1; line < test.line; ++line) {
    start = bytes.find('\n', start) + 1;
    if (start == 0) return std::nullopt;
  }
  const std::size_t dash = bytes.find_first_not_of(' ', start);
  if (dash == std::string_view::npos || bytes.substr(dash, 2) != "- ") return std::nullopt;
  return start;
}

// Appends cases to one group's file. plan() gives each case its id, and write() stores them all.
class GroupAppender {
 public:
  GroupAppender(const Problem& problem, std::string group, IdsByInput known)
      : problem_(problem),
        group_(std::move(group)),
        file_(file_of_group(problem, group_)),
        ids_by_input_(std::move(known)) {
    for (const Case& test : problem.cases) {
      if (problem.groups[test.group].name != group_) continue;
      if (!test.recipe) old_cases_.push_back(&test);
      ids_.insert(test.id);
    }
  }

  StoredCase plan(const NewCase& test) {
    CaseDraft draft{.name = test.name,
                    .position = old_cases_.size() + drafts_.size() + 1,
                    .input = test.input,
                    .output = as_stored(problem_, test.output),
                    .note = test.note,
                    .dialogue = test.dialogue};
    if (test.sample) draft.sample = true;
    const auto [entry, is_new] = ids_by_input_.emplace(problem_.identity_of(draft.input), "");
    if (!is_new) return {entry->second, false};
    entry->second = claim_id(draft);
    drafts_.push_back(std::move(draft));
    return {entry->second, true};
  }

  void write() {
    if (drafts_.empty()) return;
    const bool exists = fs::exists(file_);
    CaseFormatter formatter(problem_, group_);
    std::vector<CaseText> texts;
    for (const CaseDraft& draft : drafts_) texts.push_back(formatter.format(draft));
    const std::string old = exists ? read_file(file_, most_case_file_size) : "";

    const FolderChange change(problem_.folder);
    new_files_ = change.put_all(file_.parent_path(), formatter.files());
    std::optional<std::string> bytes = appended_to_long_list(old, texts);
    if (!bytes) bytes = appended(old, old_cases_, texts);
    if (!bytes) {
      throw InputError({file_.string()},
                       "would not read back right with the case added, so it is left as it was; "
                       "add the case to another group");
    }
    if (bytes->size() > most_case_file_size.count) {
      throw InputError({file_.string()},
                       fmt::format("would pass the limit of {} for a case file; use another group",
                                   format_bytes(most_case_file_size)));
    }
    change_group_file(problem_, change, file_, std::move(bytes));
    change.commit();
  }

 private:
  std::string claim_id(CaseDraft& draft) {
    if (!draft.name.empty()) {
      check_case_name(draft.name);
      std::string id = group_ + '/' + draft.name;
      if (ids_.insert(id).second) return id;
      throw InputError(
          fmt::format("another input already has the id '{}'; choose another name", id));
    }
    // An earlier case may have this position's number as its name.
    std::size_t number = draft.position;
    while (!ids_.insert(fmt::format("{}/{}", group_, number)).second) ++number;
    if (number != draft.position) draft.name = std::to_string(number);
    return fmt::format("{}/{}", group_, number);
  }

  // Returns the text with the new cases appended, or nothing if it would not read back as `old`
  // followed by the new cases.
  std::optional<std::string> appended(const std::string& bytes, std::span<const Case* const> old,
                                      const std::vector<CaseText>& texts) const {
    const YamlDocument document(file_.string(), clean_text(bytes));
    std::string longer = apply_edits(bytes, document, edits_to_append(document, texts));
    return reads_back(longer, old) ? std::optional(std::move(longer)) : std::nullopt;
  }

  // This is a shortcut for a long file, where parsing is the main cost. All but the last two cases
  // are cut out before the edit, and put back after it.
  std::optional<std::string> appended_to_long_list(const std::string& bytes,
                                                   const std::vector<CaseText>& texts) const {
    constexpr std::size_t long_list = 100;
    if (old_cases_.size() < long_list) return std::nullopt;
    const auto last_cases = std::span(old_cases_).last(2);
    const auto first = start_of_item(bytes, *old_cases_.front());
    const auto last = start_of_item(bytes, *last_cases.front());
    if (!first || !last) return std::nullopt;
    const std::string head = bytes.substr(0, *first);
    try {
      const auto longer = appended(head + bytes.substr(*last), last_cases, texts);
      if (longer && longer->starts_with(head))
        return bytes.substr(0, *last) + longer->substr(*first);
    } catch (const InputError&) {
      // The last cases use an anchor of an earlier one, so the caller parses the whole file.
    }
    return std::nullopt;
  }

  bool holds(const Case& test, const Data& input, const Data& output) const {
    return is_same_data(problem_.inputs(), test.input, input) &&
           is_same_data(problem_.answers(), test.output, output);
  }

  bool reads_back(const std::string& bytes, std::span<const Case* const> old_cases) const {
    const auto cases = stored_cases_in(file_, bytes, problem_, new_files_);
    if (!cases || cases->size() != old_cases.size() + drafts_.size()) return false;
    const bool keeps_positions = old_cases.size() == old_cases_.size();
    auto read = cases->begin();
    return std::ranges::all_of(old_cases,
                               [&](const Case* old) {
                                 return (!keeps_positions || read->id == old->id) &&
                                        read->note == old->note &&
                                        holds(*read++, old->input, old->output);
                               }) &&
           std::ranges::all_of(drafts_, [&](const CaseDraft& draft) {
             return holds(*read++, draft.input, draft.output);
           });
  }

  const Problem& problem_;
  std::string group_;
  fs::path file_;
  std::vector<const Case*> old_cases_;
  std::vector<CaseDraft> drafts_;
  DraftFiles new_files_;
  IdsByInput ids_by_input_;
  std::unordered_set<std::string> ids_;
};

}  // namespace

std::vector<StoredCase> append_to_group(const Problem& problem, const std::string& group,
                                        const std::vector<NewCase>& cases, IdsByInput known) {
  check_group_takes(problem, group, "");

  GroupAppender appender(problem, group, std::move(known));
  std::vector<StoredCase> stored;
  stored.reserve(cases.size());
  for (const NewCase& test : cases) stored.push_back(appender.plan(test));
  appender.write();
  return stored;
}

void check_group_takes(const Problem& problem, const std::string& group, const std::string& name) {
  check_group_name(group);
  if (!name.empty()) check_case_name(name);
  for (const Group& other : problem.groups) {
    if (other.name != group || !other.file.empty()) continue;
    throw InputError(
        fmt::format("the group '{}' is made of the .in and .out pairs; name another", group));
  }
}

}  // namespace judge
