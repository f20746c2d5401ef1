#include "cli/report_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/blob.h"
#include "base/error.h"
#include "base/files.h"
#include "base/replace.h"
#include "base/text.h"
#include "formats/format.h"
#include "languages/catalog.h"

namespace judge {
namespace {

// An earlier report is known by its extension, or by a mark that stands near its beginning.
struct ReportKind {
  std::string_view option;
  std::string_view extensions;
  std::string_view mark;
};

constexpr std::array report_kinds{
    ReportKind{"--html", ".html .htm", "content=\"default-src 'none'; img-src data:;"},
    ReportKind{"--junit", ".xml .junit", "<testsuites name=\"judge\""},
    ReportKind{"--csv", ".csv",
               "\xEF\xBB\xBF"
               "submission,"},
    ReportKind{"--csv", ".csv",
               "\xEF\xBB\xBF"
               "student,"},
};

bool is_report_option(std::string_view name) {
  return std::ranges::count(report_kinds, name, &ReportKind::option) > 0;
}

// Returns the words of the call, any of which may name a file or a folder to read.
std::vector<std::string> words_to_read(const Arguments& arguments) {
  std::vector<std::string> words = arguments.operands;
  for (const auto& [name, value] : arguments.given) {
    if (!is_report_option(name) && !is_among(name, "--out --feedback")) words.push_back(value);
  }
  return words;
}

bool is_given_to_read(const fs::path& file, const Arguments& arguments) {
  return std::ranges::any_of(words_to_read(arguments),
                             [&](const auto& word) { return is_same_file(file, word); });
}

// A call that names "." may still put its report there.
bool lies_in_a_given_folder(const fs::path& file, const Arguments& arguments) {
  if (is_same_file(file.parent_path(), ".")) return false;
  return std::ranges::any_of(words_to_read(arguments), [&](const auto& word) {
    return is_folder(word) && is_within(file, fs::canonical(word));
  });
}

InputError refusal(const fs::path& path, std::string_view why, std::string_view option) {
  const ReportKind& kind = *std::ranges::find(report_kinds, option, &ReportKind::option);
  return {{path.string()},
          fmt::format("{}, so {} does not write it; give another name, such as report{}", why,
                      option, split_words(kind.extensions).front())};
}

bool lies_in_a_problem(const fs::path& file) {
  for (fs::path folder = file; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (is_problem_folder(folder)) return true;
  }
  return false;
}

// A terminal, a pipe or a device is written to and not replaced.
bool is_stream(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown) &&
         (!is_file(path) || is_same_file(path, "/dev/stdout") || is_same_file(path, "/dev/stderr"));
}

void refuse_shared_report_path(const Arguments& arguments) {
  std::map<fs::path, std::string> writers;
  for (const auto& [option, path] : arguments.given) {
    if (!is_report_option(option) || is_stream(path)) continue;
    std::error_code unknown;
    const auto [first, is_new] =
        writers.try_emplace(fs::weakly_canonical(fs::absolute(path), unknown), option);
    if (is_new || unknown) continue;
    throw InputError({path}, fmt::format("is given to both {} and {}; give each a file of its own",
                                         first->second, option));
  }
}

// Returns why a report may not go there, or nothing if it may.
std::string_view objection_to(const fs::path& path, std::string_view extensions,
                              const Arguments& arguments) {
  std::error_code unknown;
  const fs::path file = fs::weakly_canonical(fs::absolute(path), unknown);
  const bool exists = fs::exists(path, unknown);
  if (is_stream(path)) return "";
  if (exists && is_given_to_read(file, arguments)) return "is a file that this command reads";
  const bool is_source = is_header(file) || Catalog().of_file(file) != nullptr;
  if (exists && is_source) return "is a source file";
  const bool is_in_problem =
      lies_in_a_problem(file) || lies_in_a_problem(fs::absolute(path).lexically_normal());
  if (!exists) {
    const bool is_read = is_source || has_extension_among(file, ".yaml .yml .in .out .ans");
    return is_in_problem && is_read ? "would be taken for a file of the problem" : "";
  }
  if (is_earlier_report(file)) return "";
  const bool is_named_so = has_extension_among(file, extensions);
  const bool is_empty = fs::is_empty(file, unknown);
  if (is_in_problem) return is_named_so && is_empty ? "" : "is a file of a problem";
  if (lies_in_a_given_folder(file, arguments) && !(is_named_so && is_empty))
    return "lies in a folder that this command reads";
  return is_named_so || is_empty ? "" : "is there, and is not a report";
}

}  // namespace

bool is_earlier_report(const fs::path& file) {
  const std::string head = Blob::file(file).head(512);
  return std::ranges::any_of(report_kinds,
                             [&](const ReportKind& kind) { return contains(head, kind.mark); });
}

void check_report_paths(const Arguments& arguments) {
  refuse_shared_report_path(arguments);
  for (const ReportKind& kind : report_kinds) {
    const std::string option(kind.option);
    const auto given = std::ranges::find(arguments.given, option, &GivenOption::name);
    if (given == arguments.given.end()) continue;
    const fs::path path = given->value;
    if (!path.has_filename() || is_folder(path)) {
      throw InputError(
          fmt::format("{} needs the name of a file to write, got '{}'", option, path.string()));
    }
    if (const std::string_view why = objection_to(path, kind.extensions, arguments); !why.empty()) {
      throw refusal(path, why, option);
    }
  }
}

void keep_reports_off_samples(const ReportFiles& reports, const std::vector<fs::path>& files) {
  for (const auto& [option, path] :
       {std::pair("--html", reports.html), {"--junit", reports.junit}}) {
    if (!path || is_stream(*path)) continue;
    for (const fs::path& file : files) {
      const bool has_its_name =
          file.filename() == path->filename() &&
          is_same_file(fs::absolute(file).parent_path(), fs::absolute(*path).parent_path());
      if (has_its_name || is_same_file(file, *path))
        throw refusal(*path, "is a file that this command reads", option);
    }
  }
}

void keep_reports_off(const ReportFiles& reports, const std::vector<fs::path>& files) {
  const auto unless_a_report = [](const std::optional<fs::path>& path) {
    return path && !is_stream(*path) && is_file(*path) && !is_earlier_report(*path) ? path
                                                                                    : std::nullopt;
  };
  keep_reports_off_samples({unless_a_report(reports.junit), unless_a_report(reports.html)}, files);
}

void check_page_path(const fs::path& path) {
  std::error_code unknown;
  const fs::path folder = fs::weakly_canonical(fs::absolute(path).parent_path(), unknown);
  const fs::file_status status = fs::symlink_status(path, unknown);
  std::string_view why;
  if (fs::exists(folder, unknown) && !is_folder(folder)) {
    throw InputError({path.parent_path().string()}, "is a file; --feedback takes a folder");
  }
  if (lies_in_a_problem(folder / path.filename())) why = "would lie in a problem's folder";
  if (fs::exists(status) && !(fs::is_regular_file(status) && is_earlier_report(path))) {
    why = "is there, and is not a report";
  }
  if (why.empty()) return;
  throw InputError({path.string()}, fmt::format("{}; give --feedback a folder of its own", why));
}

Option junit_option(ReportFiles& files) {
  return {"--junit", "FILE", "Write JUnit XML, for a CI server", into(files.junit)};
}

Option html_option(ReportFiles& files) {
  return {"--html", "FILE", "Write a web page that works offline", into(files.html)};
}

Option csv_option(ReportFiles& files) {
  return {"--csv", "FILE", "Write the table for a spreadsheet", into(files.csv)};
}

void write_report(const std::optional<fs::path>& file, const std::function<std::string()>& render) {
  if (file) replace_file(*file, render());
}

void stream_report(const std::optional<fs::path>& file,
                   const std::function<void(const Sink&)>& render) {
  if (!file) return;
  const fs::path& path = *file;
  replace_file_by(path, [&](int fd) {
    render([&](std::string_view piece) { write_all(fd, piece, path.native()); });
  });
}

}  // namespace judge
