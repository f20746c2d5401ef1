#include "compile/program_assembly.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "base/error.h"
#include "base/unicode.h"
#include "compile/program_entry.h"
#include "compile/program_folder.h"
#include "languages/cpp/c_scan.h"

namespace judge {
namespace {

using ProgramFiles = std::vector<NamedBlob>;

// Whether the file is left over from the author's own build, is a Go test, or has a name that the
// judge's build uses. A Java program runs from the class path, where it needs no module-info.java.
bool is_in_the_way(const NamedBlob& file) {
  return has_extension_among(file.name, ".class .o .pyc .exe") || file.name.ends_with("_test.go") ||
         file.name == "program" || file.name.starts_with("judge_source.") ||
         file.name == "judge_entry" || fs::path(file.name).filename() == "module-info.java";
}

// A submission must not get at the problem's files by lying around them, or by a link.
ProgramFiles files_in_folder(const fs::path& folder, const SourceAccess& access) {
  const bool is_own = access.is_the_problems_own;
  if (!is_own && !access.problem_folder.empty() &&
      is_within(fs::weakly_canonical(access.problem_folder), fs::canonical(folder))) {
    throw InputError({folder.string()},
                     "holds the problem; name a source, or a folder with the solution alone");
  }
  ProgramFiles files = files_of_program(folder, is_own ? access.problem_folder : fs::path());
  std::erase_if(files, is_in_the_way);
  return files;
}

// The sandbox has no test framework, so unit tests could only break the build. Returns the names of
// those that were dropped.
Words drop_unit_tests(ProgramFiles& files, const Language& language) {
  const auto names_a_framework = [&](std::string_view line) {
    return std::ranges::any_of(language.test_frameworks, [&](const std::string& start) {
      return trim(line).starts_with(start);
    });
  };
  // Visual Studio's test projects include the framework through their pch.h.
  std::vector<fs::path> test_headers;
  for (const auto& [name, content] : files) {
    const std::string text = is_header(name) ? content.read_all() : "";
    if (std::ranges::any_of(split_lines(text), names_a_framework)) test_headers.emplace_back(name);
  }
  Words tests;
  bool has_other_sources = false;
  for (const auto& [name, content] : files) {
    if (!is_source_in(language, name)) continue;
    const std::string text = content.read_all();
    const fs::path folder = fs::path(name).parent_path();
    const auto is_included = [&](const fs::path& header) {
      return header.parent_path() == folder && imports_source(text, header);
    };
    const bool is_test = std::ranges::any_of(split_lines(text), names_a_framework) ||
                         std::ranges::any_of(test_headers, is_included);
    if (is_test) tests.push_back(name);
    has_other_sources = has_other_sources || !is_test;
  }
  if (!has_other_sources) return {};
  std::erase_if(files,
                [&](const NamedBlob& file) { return std::ranges::count(tests, file.name) > 0; });
  return tests;
}

// Lays the overlay's files over the others. Returns the name of the overlay's entry, if it has one,
// which wins over any that the submission has.
std::string lay_over(ProgramFiles& files, const Language& language, const SourceAccess& access,
                     std::vector<fs::path>& origins) {
  std::string start;
  for (NamedBlob& laid : files_of_program(access.overlay, access.problem_folder)) {
    if (is_source_in(language, laid.name) && is_named_as_entry(laid.name) &&
        (start.empty() || laid.name.starts_with("__"))) {
      start = laid.name;
    }
    std::erase_if(files, [&](const NamedBlob& file) { return file.name == laid.name; });
    origins.emplace_back(laid.content.path());
    files.push_back({laid.name, Blob(substitute(laid.content.read_all(), access.constants))});
  }
  return start;
}

// Finds the file of the program that `name` includes. It is sought beside `name`, in each folder
// above it, and in an include/ there, as a makefile would have it. Failing that, it is the one file
// whose path ends so in upper or lower case, as a project's own include path on Windows would find.
std::optional<fs::path> included_file(const Include& include, const fs::path& name,
                                      const std::set<fs::path>& names) {
  for (fs::path folder = name; include.is_quoted && !folder.empty();) {
    folder = folder.parent_path();
    for (const fs::path& home : {folder, folder / "include"}) {
      fs::path file = (home / include.name).lexically_normal();
      if (names.contains(file)) return file;
    }
  }
  // A String.h somewhere in the program must not hide the standard header.
  constexpr std::string_view standard_headers =
      "assert.h complex.h ctype.h errno.h float.h limits.h locale.h math.h memory.h signal.h "
      "stdio.h stdlib.h string.h time.h";
  if (is_among(include.name, standard_headers)) return std::nullopt;
  // In angle brackets, only a project's own <project/header.h> is told from the system's headers.
  const fs::path wanted = include.name;
  if (!include.is_quoted &&
      (!wanted.has_parent_path() || is_among(wanted.begin()->native(), "bits ext sys")))
    return std::nullopt;
  const std::string end = (include.is_quoted ? "/" : "/include/") + to_lower(include.name);
  const auto ends_so = [&](const fs::path& file) {
    return file != name && to_lower("/" + file.native()).ends_with(end);
  };
  if (std::ranges::count_if(names, ends_so) != 1) return std::nullopt;
  return *std::ranges::find_if(names, ends_so);
}

// Rewrites each #include of one of the program's files so that it leads there from `place`. Each
// file that is found is added to `included`.
std::string with_includes_found(std::string_view text, const fs::path& name, const fs::path& place,
                                const std::set<fs::path>& names, std::set<fs::path>& included) {
  return with_includes_respelled(text, [&](const Include& include) -> std::string {
    const std::optional<fs::path> file = included_file(include, name, names);
    if (!file) return "";
    if (*file != name) included.insert(*file);
    return '"' + ("/" / *file).lexically_relative("/" / place.parent_path()).native() + '"';
  });
}

std::string unclear_start(const Words& candidates, const std::string& remedy) {
  return fmt::format("{}; {}, or give it to --entry\n\n    {}\n", unclear_start_words, remedy,
                     join(candidates, "\n    "));
}

// The build decides whether there are two mains. If it fails for any reason, the fault may lie in a
// program that was not meant to run, so a hint names them all. If an entry was chosen, the other
// mains are dropped, unless the build finds main by itself.
void settle_rival_mains(ProgramFiles& files, const Language& language, const SourceAccess& access,
                        const std::string& entry, Source& source) {
  Words mains;
  std::erase_if(files, [&](const NamedBlob& file) {
    if (!is_source_in(language, file.name) || !defines_main(file.content.read_all())) return false;
    if (!language.finds_main && !access.entry.empty() && file.name != entry) return true;
    mains.push_back(file.name);
    return false;
  });
  // A class that the program uses may keep a main for its own tests.
  std::erase_if(mains, [&](const std::string& name) {
    const auto uses_it = [&](const NamedBlob& file) {
      return file.name != name && is_source_in(language, file.name) &&
             imports_source(file.content.read_all(), name);
    };
    return language.finds_main && name != entry && std::ranges::any_of(files, uses_it);
  });
  if (mains.size() < 2) return;
  source.hints.emplace_back("", "\n" + unclear_start(mains, "keep one of these"));
}

bool overlap(const NamedBlob& one, const NamedBlob& other) {
  return is_within(one.name, other.name) || is_within(other.name, one.name);
}

// Returns the files with those of `folder` moved to the top. If the author may have used their
// paths too, `keeps_paths` leaves a copy at each path that is still free.
ProgramFiles lifted_to_the_top(const ProgramFiles& files, const fs::path& folder,
                               bool keeps_paths) {
  if (folder.empty()) return files;
  ProgramFiles lifted;
  for (const NamedBlob& file : files) {
    if (is_within(file.name, folder))
      lifted.push_back({fs::path(file.name).lexically_relative(folder), file.content});
  }
  ProgramFiles all = files;
  std::erase_if(all, [&](const NamedBlob& file) {
    const auto clashes = [&](const NamedBlob& other) { return overlap(file, other); };
    return (!keeps_paths && is_within(file.name, folder)) || std::ranges::any_of(lifted, clashes);
  });
  all.insert(all.end(), lifted.begin(), lifted.end());
  return all;
}

// Whether a source names the entry's folder as a package, as in `from src.util import f`. A module
// of that name beside the entry would be the one that is meant.
bool imports_own_folder(const ProgramFiles& files, const fs::path& folder) {
  if (folder.empty()) return false;
  const fs::path name = folder.filename();
  const auto has_its_name = [&](const NamedBlob& file) {
    return fs::path(file.name).stem() == name;
  };
  return std::ranges::none_of(files, has_its_name) &&
         std::ranges::any_of(files, [&](const NamedBlob& file) {
           return file.name.ends_with(".py") && imports_source(file.content.read_all(), name);
         });
}

}  // namespace

// A CR ends a line only in a text with no LF. Where there are LFs too, a CR may be meant as itself.
std::string with_usual_line_ends(std::string text) {
  if (!contains(trim_end(text), "\n")) std::ranges::replace(text, '\r', '\n');
  return text;
}

fs::path assemble(const fs::path& path, const Language& language, const SourceAccess& access,
                  Source& source) {
  const bool is_folder = fs::is_directory(path);
  ProgramFiles files = is_folder ? files_in_folder(path, access) : files_of_program(path, {});
  for (const fs::path& part : access.parts) {
    const fs::path name = part.lexically_relative(path.parent_path());
    files.push_back({*name.begin() == ".." ? part.filename() : name, Blob::file(part)});
  }
  for (const NamedBlob& file : files) source.origins.emplace_back(file.content.path());
  Words notes;
  if (const Words tests = is_folder ? drop_unit_tests(files, language) : Words(); !tests.empty()) {
    notes.push_back("is built without the unit tests in " + join(tests, ", "));
  }
  const std::string start =
      access.overlay.empty() ? "" : lay_over(files, language, access, source.origins);
  std::set<fs::path> names;
  std::set<fs::path> laid;
  for (NamedBlob& file : files) {
    names.insert(file.name);
    if (file.content.path().empty()) laid.insert(file.name);
    if (!is_source_in(language, file.name) && !is_header(file.name) && file.name != path.filename())
      continue;
    file.content = Blob(with_usual_line_ends(clean_text(file.content.read_all())));
  }
  const Words entries =
      entries_among(files, language, path, start.empty() ? access.entry : start, access.function);
  const bool is_one_unit = compiles_sources_together(language);
  if (is_one_unit) settle_rival_mains(files, language, access, entries[0], source);
  if (entries.size() > 1 && !is_one_unit && !access.is_the_problems_own) {
    source.objection = unclear_start(entries, "name one of these main" + extension_of(entries[0]));
  }
  if (is_folder && entries.size() == 1 && start.empty() && access.entry.empty()) {
    notes.push_back(note_on_entry(files, language, entries[0], access.function));
  }
  std::erase(notes, "");
  source.note = join(notes, "; ");

  // If the build finds main by itself, we choose no entry, since it would prefer that source's main
  // to the others.
  const fs::path entry = entries.size() > 1 && language.finds_main ? language.source : entries[0];
  const auto sources = std::ranges::count_if(
      names, [&](const fs::path& name) { return is_source_in(language, name); });
  std::set<fs::path> included;
  for (NamedBlob& file : files) {
    const bool is_entry = file.name == entry;
    if (language.includes && (is_source_in(language, file.name) || is_header(file.name))) {
      const fs::path place = is_entry ? language.source : file.name;
      file.content =
          Blob(with_includes_found(file.content.read_all(), file.name, place, names, included));
    }
    if (is_entry) source.text = file.content.read_all();
  }
  // An entry that is not compiled with the others stays among them, since a module may import it by
  // its own name.
  if (is_one_unit || sources == 1) {
    std::erase_if(files, [&](const NamedBlob& file) { return file.name == entry; });
  }
  // The author may have run the program from its top or from the entry's folder.
  const fs::path folder = entry.parent_path();
  source.data_files = lifted_to_the_top(data_files_among(files, language), folder, true);
  // The entry goes to the top of the box, where a language with modules looks for them.
  if (!language.includes && !language.finds_main)
    files = lifted_to_the_top(files, folder, !is_one_unit && imports_own_folder(files, folder));
  for (const NamedBlob& file : files) {
    if (!is_source_in(language, file.name)) continue;
    (included.contains(file.name) ? source.included_companions : source.compiled_companions)
        .push_back("./" + file.name);
  }
  source.companions = std::move(files);
  if (laid.contains(entry)) return access.overlay / entry;
  if (!is_folder) return path;
  return names.contains(entry) ? path / entry : path;
}

}  // namespace judge
