#include "classroom/picked_program.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/text.h"
#include "compile/program_entry.h"
#include "compile/program_folder.h"

namespace judge {
namespace {

bool has_main(const StudentFile& file) { return defines_main(file.text()); }

// A module outside the picked sources' folders may be another exercise's. So it counts only if no
// other folder has its name, and the text names its folder or reaches up to it.
bool is_shared_module(const StudentFile& file, const std::string& text, const StudentFiles& all) {
  const fs::path folder = file.place.parent_path();
  const auto is_rival = [&](const StudentFile& other) {
    return other.place.stem() == file.place.stem() && other.place.parent_path() != folder;
  };
  const auto is_picked_below = [&](const StudentFile& other) {
    return other.is_chosen && is_within(other.place, folder);
  };
  if (std::ranges::any_of(all, is_rival)) return false;
  if (std::ranges::any_of(all, is_picked_below))
    return contains(text, "sys.path") || contains(text, "../");
  const std::string name = folder.filename();
  return contains(text, "/" + name) || contains(text, name + "/") || contains(text, name + ".");
}

// Where sources are compiled together, only a whole program takes helpers, and they have no main.
void choose_imported_modules(StudentProgram& program, bool needs_main) {
  const StudentFiles picked = those_among(program.files, [](const StudentFile& file) {
    return file.is_chosen && (!compiles_sources_together(*file.language) || has_main(file));
  });
  for (StudentFiles pending = picked; !pending.empty();) {
    const StudentFile user = pending.back();
    const std::string text = user.text();
    pending.pop_back();
    for (StudentFile& file : program.files) {
      if (file.is_chosen || file.language != user.language || !imports_source(text, file.place))
        continue;
      const auto is_near = [&](const StudentFile& source) {
        return is_within(file.place, source.place.parent_path());
      };
      if (!is_near(user) && std::ranges::none_of(picked, is_near) &&
          !is_shared_module(file, text, program.files))
        continue;
      const bool is_script = !compiles_sources_together(*file.language);
      if (!is_script && has_main(file)) continue;
      const fs::path& start = picked[0].place;
      if (is_script && needs_main && picked.size() == 1 && !is_named_as_test(start) &&
          !imports_source(file.text(), start)) {
        program.entry = start;
      } else if (is_named_as_entry(file.place.filename())) {
        continue;  // A main.py would become the start, in place of the source that was picked.
      }
      file.is_chosen = true;
      pending.push_back(file);
    }
  }
}

// Returns the sources that stay out though a script imports them, and those that may be the main
// file of sources which have none.
StudentFiles missing_parts(const StudentFiles& chosen, const StudentFiles& others,
                           bool needs_main) {
  const bool is_script = !compiles_sources_together(*chosen[0].language);
  const bool lacks_main = needs_main && std::ranges::none_of(chosen, [&](const StudentFile& file) {
                            return has_main(file) || (is_script && is_a_whole_script(file.text()));
                          });
  Words scripts;
  if (is_script) std::ranges::transform(chosen, std::back_inserter(scripts), &StudentFile::text);
  const auto is_missing_module = [&](const StudentFile& other) {
    const auto shadows_it = [&](const StudentFile& file) {
      return file.place.filename() == other.place.filename();
    };
    const auto imports_it = [&](const std::string& text) {
      return imports_source(text, other.place);
    };
    // A Cargo package's lib.rs is imported by the package's name.
    return other.place.filename() == "lib.rs" ||
           (std::ranges::none_of(chosen, shadows_it) && std::ranges::any_of(scripts, imports_it));
  };
  const auto is_missing_main = [&](const StudentFile& other) {
    if (!lacks_main || is_named_as_test(other.place)) return false;
    if (!is_script && is_named_as_entry(other.place.filename())) return true;
    const std::string text = other.text();
    return std::ranges::any_of(
        chosen, [&](const StudentFile& file) { return imports_source(text, file.place); });
  };
  return those_among(others, [&](const StudentFile& other) {
    return is_missing_module(other) || is_missing_main(other);
  });
}

// Whether a name only adds to a picked source's, as sum_v2.py or sum2.py does to sum.py. The name
// p10.py is not one of p1.py's versions.
bool may_be_version_of(const fs::path& other, const fs::path& picked) {
  const std::string name = to_lower(other.stem().native());
  const std::string stem = to_lower(picked.stem().native());
  if (name.size() <= stem.size() || !name.starts_with(stem) || is_named_as_test(other))
    return false;
  return !is_digit(stem.back()) || !is_digit(name[stem.size()]);
}

}  // namespace

void complete_picked_program(StudentProgram& program, bool needs_main) {
  choose_imported_modules(program, needs_main);
  const StudentFiles chosen = chosen_in(program.files);
  if (chosen.empty()) return;
  const StudentFiles others = those_among(program.files, [&](const StudentFile& file) {
    return !file.is_chosen && file.language == chosen[0].language;
  });
  const StudentFiles versions = those_among(others, [&](const StudentFile& other) {
    return std::ranges::any_of(chosen, [&](const StudentFile& file) {
      return may_be_version_of(other.place, file.place);
    });
  });
  if (!versions.empty())
    program.notes.push_back("may have another version, not graded: " + some_names(versions));
  if (const StudentFiles parts = missing_parts(chosen, others, needs_main); !parts.empty()) {
    program.notes.push_back(
        fmt::format("{} {}, {}", unpicked_helper_words, some_names(parts), unpicked_part_words));
    return;
  }
  // Only the linker knows whether a compiled program needs a source that was left out.
  if (!compiles_sources_together(*chosen[0].language) || std::ranges::none_of(chosen, has_main))
    return;
  const std::string text = text_of_sources(program.files);
  const StudentFiles helpers = those_among(others, [&](const StudentFile& file) {
    return !has_main(file) || imports_source(text, file.place);
  });
  if (helpers.empty()) return;
  program.notes.push_back(fmt::format("{} {}", unpicked_helper_words, some_names(helpers)));
}

}  // namespace judge
