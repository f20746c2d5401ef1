#include "formats/loose/sample_files.h"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <string>

#include "base/blob.h"
#include "base/text.h"
#include "formats/import/pairs.h"
#include "formats/loose/cph.h"

namespace judge {
namespace {

constexpr std::string_view without_answer = "not paired with exactly one answer";
constexpr std::string_view without_input = "not paired with exactly one input";

// The a.out that g++ leaves is no answer to a.in.
bool is_compiled(const fs::path& path) {
  return (!path.has_extension() || has_extension_among(path, ".out .o .a")) &&
         ::access(path.c_str(), R_OK) == 0 && Blob::file(path).head(4) == "\177ELF";
}

}  // namespace

void SampleFiles::take_matches(const SuiteExtension& extension) {
  std::map<std::string, std::pair<std::vector<fs::path>, std::vector<fs::path>>> by_stem;
  std::erase_if(files_, [&](const fs::path& file) {
    const bool is_input = matches_suite_glob(extension.inputs, file);
    if (!is_input && !matches_suite_glob(extension.answers, file)) return false;
    auto& sides = by_stem[file.stem()];
    (is_input ? sides.first : sides.second).push_back(file);
    return true;
  });
  for (const auto& [stem, sides] : by_stem) {
    const auto& [inputs, answers] = sides;
    if (inputs.size() == 1 && answers.size() <= 1) {
      take(inputs[0], answers.empty() ? std::nullopt : std::optional(answers[0]));
      continue;
    }
    for (const fs::path& file : inputs) leave_out(file, without_answer);
    for (const fs::path& file : answers) leave_out(file, without_input);
  }
}

void SampleFiles::take_pairs_by_name() {
  std::set<fs::path> answered;
  for (const FilePair& pair : take_pairs(files_)) {
    take(pair.input, pair.answer);
    answered.insert(fs::path(pair.answer).replace_extension());
  }
  std::erase_if(files_, [&](const fs::path& file) {
    if (extension_of(file) == ".in") {
      take(file, std::nullopt);
    } else if (is_named_as_an_input(file)) {
      leave_out(file, without_answer);
    } else if (!is_named_as_an_answer(file)) {
      return false;
    } else if (answered.contains(fs::path(file).replace_extension())) {
      leave_out(file, "its input has another answer", false);
    } else {
      // A solution may have written output.txt.
      leave_out(file, without_input, to_lower(file.native()) != "output.txt");
    }
    return true;
  });
}

void SampleFiles::leave_out_rest(std::string_view why, bool is_doubtful,
                                 const std::function<bool(const fs::path&)>& is_named) {
  for (const fs::path& file : files_) {
    if (is_named(file)) leave_out(file, why, is_doubtful);
  }
}

std::vector<fs::path> SampleFiles::take_out(const std::function<bool(const fs::path&)>& is_wanted) {
  std::vector<fs::path> found;
  std::erase_if(files_, [&](const fs::path& file) {
    if (!is_wanted(whole(file))) return false;
    found.push_back(whole(file));
    return true;
  });
  return found;
}

SampleSearch SampleFiles::result() {
  std::ranges::stable_sort(search_.taken, natural_less, &Sample::id);
  return search_;
}

void SampleFiles::take(const fs::path& input, const std::optional<fs::path>& answer) {
  // 1.IN keeps its extension if there is a 1.in too.
  const fs::path usual = whole(fs::path(input).replace_extension(".in"));
  const bool is_usual =
      extension_of(input) == ".in" && (!is_file(usual) || is_same_file(usual, whole(input)));
  search_.taken.push_back({is_usual ? fs::path(input).replace_extension() : input, whole(input),
                           answer ? std::optional(whole(*answer)) : std::nullopt});
}

void SampleFiles::leave_out(const fs::path& file, std::string_view why, bool is_doubtful) {
  search_.left_out.push_back({whole(file), std::string(why), is_doubtful});
}

void SampleFiles::list(const fs::path& below, const std::function<bool(const fs::path&)>& enters) {
  // A link may lead back to a folder that has been listed.
  if (!listed_.insert(fs::weakly_canonical(root_ / below)).second) return;
  for (const fs::path& path : list_folder(root_ / below)) {
    const fs::path name = below / path.filename();
    std::error_code unreadable;
    if (is_folder(path)) {
      if (below.empty() && !enters(name)) continue;
      if (is_hidden(path) && path.filename() != ".cph") {
        hidden_folders_.push_back(whole(name));
      } else {
        list(name, enters);
      }
    } else if (is_hidden(path) &&
               (!is_cph_file(path) || path.filename().native().starts_with("._"))) {
      if (is_hidden_input(path)) leave_out(name, "hidden; take the dot off its name");
    } else if (is_file(path) ? !is_compiled(path) : !fs::exists(path, unreadable)) {
      files_.push_back(name);  // A broken link is kept, so that reading it reports the fault.
    }
  }
}

}  // namespace judge
