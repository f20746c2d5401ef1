#include "formats/import/import.h"

#include <algorithm>
#include <list>

#include "base/archive/zip.h"
#include "base/names.h"
#include "base/text.h"
#include "base/unicode.h"
#include "formats/companion/companion.h"
#include "formats/folder_boundary.h"
#include "formats/icpc/import/convert.h"
#include "formats/import/pairs.h"
#include "formats/import/staging.h"
#include "formats/locate.h"
#include "formats/pasted/foreign_signature.h"
#include "formats/pasted/pasted.h"
#include "formats/polygon/polygon.h"

namespace judge {
namespace {

constexpr Bytes largest_text_source = mebibytes(64);
constexpr int deepest_package = 3;

std::optional<Function> function_in(const ImportOptions& options) {
  if (!options.signature) return std::nullopt;
  return parse_foreign_signature(*options.signature);
}

void find_packages(const fs::path& folder, int depth, std::vector<fs::path>& found) {
  if (is_polygon_package(folder) || is_problem_folder(folder)) return found.push_back(folder);
  for (const fs::path& path : list_folder(folder)) {
    if (depth < deepest_package && !is_hidden(path) && fs::is_directory(fs::symlink_status(path))) {
      find_packages(path, depth + 1, found);
    }
  }
}

Draft read_package(const fs::path& folder, const ImportOptions& options) {
  if (is_polygon_package(folder)) return read_polygon(folder);
  if (icpc_format.owns(folder)) return read_icpc(folder, options);
  if (library_checker_format.owns(folder)) {
    throw InputError({folder.string()}, "is a Library Checker problem; use it as it is");
  }
  throw InputError({folder.string()}, "is a native problem already; use it as it is");
}

std::vector<Draft> read_folder(const fs::path& folder, const ImportOptions& options) {
  std::vector<fs::path> packages;
  find_packages(folder, 0, packages);
  if (packages.empty()) return {read_pairs(folder, function_in(options))};
  std::vector<Draft> drafts;
  for (const fs::path& package : packages) {
    drafts.push_back(read_package(package, options));
    drafts.back().problem.name = package.filename();
  }
  return drafts;
}

std::vector<Draft> read_text(const fs::path& source, const ImportOptions& options) {
  const std::string label = source == "-" ? "stdin" : source.string();
  std::string bytes = read_file(source == "-" ? "/dev/stdin" : source, largest_text_source);
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\x1f\x8b")) {
    throw InputError({label}, "is an archive; give it as a file named *.zip, or unpack it first");
  }
  const std::string text = clean_text(std::move(bytes));
  if (!looks_like_json(text)) return {read_pasted(label, text, function_in(options))};
  std::vector<Draft> drafts;
  for (CompanionTask& task : read_companion(label, text)) drafts.push_back(std::move(task.draft));
  return drafts;
}

std::vector<Imported> publish_all(std::vector<Draft> drafts, const fs::path& to,
                                  const ImportOptions& options) {
  std::list<StagedProblem> staged;
  UniqueNames names;
  for (Draft& draft : drafts) {
    const Problem& problem = draft.problem;
    const std::string name =
        names.claim(slug_of(problem.name.empty() ? problem.title : problem.name));
    staged.emplace_back(std::move(draft), drafts.size() == 1 ? to : to / name,
                        options.answer_cases);
  }
  std::vector<Imported> imported;
  for (StagedProblem& problem : staged) imported.push_back(problem.publish());
  return imported;
}

std::vector<Imported> import_unpacked(const fs::path& source, const fs::path& to,
                                      const ImportOptions& options) {
  std::vector<Draft> drafts;
  if (source != "-" && is_folder(source)) {
    drafts = read_folder(source, options);
  } else if (source.filename() == "problem.xml" || source.filename() == "problem.yaml") {
    drafts = read_folder(source.has_parent_path() ? source.parent_path() : ".", options);
  } else {
    drafts = read_text(source, options);
  }
  if (options.signature && !drafts.front().problem.function) {
    throw InputError({source.string()}, "is a stdin/stdout problem; leave out --signature");
  }
  return publish_all(std::move(drafts), to, options);
}

// A page or Competitive Companion's JSON may be all that an archive holds.
fs::path source_within(const fs::path& unpacked) {
  const std::vector<fs::path> entries = list_folder(unpacked);
  return entries.size() == 1 && !is_folder(entries.front()) ? entries.front() : unpacked;
}

std::vector<Imported> import_zip(const fs::path& zip, const fs::path& to,
                                 const ImportOptions& options) {
  const TempDir scratch;
  const fs::path folder = scratch.path() / zip.filename();
  const Substitutions in_users_terms{{folder.string(), zip.string()}};
  unpack_zip(zip, folder);
  try {
    std::vector<Imported> imported = import_unpacked(source_within(folder), to, options);
    for (Imported& problem : imported) {
      for (std::string& omission : problem.omissions)
        omission = substitute(omission, in_users_terms);
    }
    return imported;
  } catch (const InputError& error) {
    std::vector<Diagnostic> faults = error.diagnostics();
    for (Diagnostic& fault : faults) {
      fault.place.file = substitute(fault.place.file, in_users_terms);
      fault.message = substitute(fault.message, in_users_terms);
    }
    throw InputError(faults);
  }
}

}  // namespace

std::vector<Imported> import_source(const fs::path& source, const fs::path& to,
                                    const ImportOptions& options) {
  require_room_for_problems(to);
  // Kattis names a zipped package *.kpp.
  const bool is_zip = is_zip_file(source) || (extension_of(source) == ".kpp" && is_file(source));
  return is_zip ? import_zip(source, to, options) : import_unpacked(source, to, options);
}

}  // namespace judge
