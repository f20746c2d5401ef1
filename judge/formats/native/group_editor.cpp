#include "formats/native/group_editor.h"

#include <algorithm>

#include "base/unicode.h"
#include "formats/file_limits.h"
#include "formats/native/case_file.h"
#include "formats/native/case_splice.h"

namespace judge {

void change_group_file(const Problem& problem, const FolderChange& change, const fs::path& file,
                       std::optional<std::string> bytes) {
  const fs::path target = fs::weakly_canonical(file);
  bool is_shared = false;
  for (const std::vector<Group>* groups : {&problem.groups, &problem.empty_groups}) {
    for (const Group& other : *groups) {
      if (other.file.empty() || resolved_name(other.file) == resolved_name(file) ||
          fs::canonical(other.file) != target) {
        continue;
      }
      is_shared = true;
      if (fs::is_symlink(other.file) && !change.touches(other.file))
        change.put(other.file, Blob::file(target));
    }
  }
  if (!bytes) return change.remove(file);
  change.put(is_shared || !fs::is_symlink(file) ? file : target, Blob(std::move(*bytes)));
}

GroupEditor::GroupEditor(const Problem& problem, std::size_t group)
    : problem_(problem),
      group_(problem.groups.at(group)),
      first_(&*std::ranges::find(problem.cases, group, &Case::group)),
      bytes_(read_file(group_.file, most_case_file_size)),
      document_(group_.file, clean_text(bytes_)),
      list_(case_list_of(document_).value_or(document_.root())),
      items_(list_.items()) {
  for (const Case* test = first_; test != problem.cases.data() + problem.cases.size(); ++test) {
    if (test->group == group && !test->recipe) wanted_.emplace_back(*test);
  }
}

void GroupEditor::remove(const Case& test) {
  edits_.push_back(edit_to_remove(document_, list_, items_.at(position_of(test))));
  wanted_.at(position_of(test)).reset();
}

void GroupEditor::set_output(const Case& test, const Data& output, const CaseEntry& entry) {
  edits_.push_back(edit_to_set(document_, items_.at(position_of(test)), "output", entry));
  if (std::optional<Case>& wanted = wanted_.at(position_of(test))) wanted->output = output;
}

void GroupEditor::set_dialogue(const Case& test, const std::string& dialogue) {
  edits_.push_back(edit_to_set(document_, items_.at(position_of(test)), "dialogue",
                               {"dialogue", CaseEntry::Form::lines, {dialogue}}));
  if (std::optional<Case>& wanted = wanted_.at(position_of(test))) wanted->dialogue = dialogue;
}

void GroupEditor::set_note(const Case& test, const std::string& note) {
  edits_.push_back(edit_to_set(document_, items_.at(position_of(test)), "note",
                               {"note", CaseEntry::Form::word, {note}}));
  if (std::optional<Case>& wanted = wanted_.at(position_of(test))) wanted->note = note;
}

std::optional<std::vector<Case>> GroupEditor::read_back(const std::string& bytes,
                                                        const DraftFiles& new_files) const {
  auto cases = stored_cases_in(group_.file, bytes, problem_, new_files);
  if (!cases) return std::nullopt;
  auto read = cases->begin();
  for (const std::optional<Case>& wanted : wanted_) {
    if (!wanted) continue;
    if (read == cases->end() || read->note != wanted->note || read->sample != wanted->sample ||
        read->dialogue != wanted->dialogue ||
        !is_same_data(problem_.inputs(), read->input, wanted->input) ||
        !is_same_data(problem_.answers(), read->output, wanted->output)) {
      return std::nullopt;
    }
    ++read;
  }
  return read == cases->end() ? std::move(cases) : std::nullopt;
}

void GroupEditor::write(const FolderChange& change, const DraftFiles& new_files,
                        std::vector<ShiftedId>& shifts) const {
  std::vector<TextEdit> edits = edits_;
  std::ranges::stable_sort(edits, {}, &TextEdit::offset);
  // Two edits overlap if a YAML alias makes two cases of one text.
  const bool overlaps = std::ranges::adjacent_find(edits, [](const auto& one, const auto& next) {
                          return one.offset + one.erased > next.offset;
                        }) != edits.end();
  const std::string bytes = overlaps ? "" : apply_edits(bytes_, document_, edits);
  const auto cases = overlaps ? std::nullopt : read_back(bytes, new_files);
  if (!cases || bytes.size() > most_case_file_size.count) {
    throw InputError({group_.file},
                     "would not read back right with the change, as when an alias needs the old "
                     "text or two ids would be the same, so nothing was written; edit it by hand");
  }
  auto read = cases->begin();
  for (const std::optional<Case>& wanted : wanted_) {
    if (!wanted) continue;
    if (wanted->id != read->id) shifts.push_back({wanted->id, read->id});
    ++read;
  }
  const bool is_required = std::ranges::any_of(problem_.groups, [&](const Group& other) {
    return std::ranges::count(other.required, group_.name) > 0;
  });
  const std::string rest(trim(clean_text(bytes)));
  const bool is_needed = is_required || !(rest.empty() || rest == "cases:");
  change_group_file(problem_, change, group_.file, is_needed ? std::optional(bytes) : std::nullopt);
}

}  // namespace judge
