#include "compile/reach.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "compile/program_assembly.h"
#include "languages/catalog.h"

namespace judge {
namespace {

constexpr Bytes largest_source = mebibytes(4);
constexpr Bytes most_bytes_reached = mebibytes(32);
constexpr std::size_t most_files_reached = 1000;

// Returns an empty path if there is no such file.
fs::path real_path(const fs::path& path) {
  std::error_code missing;
  return fs::canonical(path, missing);
}

bool lies_in(const fs::path& file, const fs::path& folder) {
  return !folder.empty() && is_within(file, folder);
}

fs::path link_boundary_of(const fs::path& problem_folder) {
  fs::path boundary = real_path(problem_folder);
  for (fs::path above = boundary; above.has_relative_path(); above = above.parent_path()) {
    std::error_code unreadable;
    if (fs::exists(above / ".git", unreadable)) return above;
    if (is_file(above / "contest.yaml")) boundary = above;
  }
  return boundary;
}

}  // namespace

std::vector<fs::path> folders_in_path_variables(const Language& language) {
  std::vector<fs::path> folders;
  for (const std::string& name : language.path_variables) {
    const std::string list = environment_value(name.c_str());
    for (std::size_t at = 0, end = 0; !list.empty() && at <= list.size(); at = end + 1) {
      end = std::min(list.find(':', at), list.size());
      // An empty entry stands for the current folder.
      folders.emplace_back(end == at ? "." : list.substr(at, end - at));
    }
  }
  return folders;
}

bool leads_to_shared_source(const fs::path& link, const fs::path& problem_folder) {
  const fs::path real = real_path(link);
  return lies_in(real, link_boundary_of(problem_folder)) && is_file(real) &&
         (is_header(real) || Catalog().of_file(real) != nullptr);
}

std::string read_source_text(const fs::path& path) {
  return with_usual_line_ends(read_text_file(path, largest_source));
}

Reach::Reach(const fs::path& program, const Language& language, const SourceAccess& access,
             Source& source)
    : language_(language),
      access_(access),
      source_(source),
      home_(real_path(is_folder(program) ? program : fs::absolute(program).parent_path())),
      problem_folder_(real_path(access.problem_folder)) {
  const auto add_library = [&](const fs::path& folder, const char* remedy) {
    if (!is_folder(folder)) throw InputError({folder.string()}, remedy);
    libraries_.push_back(real_path(folder));
  };
  for (const fs::path& folder : access.include_folders) {
    add_library(folder, "is not a folder; --include takes a folder of headers or modules");
  }
  for (const std::string& folder : language.include) {
    add_library(folder, "is not a folder; mend `include` in the language file");
  }
  search_path_ = libraries_;
  if (access.is_the_problems_own && !access.is_users_own()) {
    search_path_.insert(search_path_.end(), {home_, problem_folder_});
  }
  // Only the user's own code may use these. Other code is told why it may not.
  for (const fs::path& named : folders_in_path_variables(language)) {
    fs::path folder = real_path(named);
    // The compiler searches these two by itself.
    if (!folder.empty() && folder != "/usr/include" && folder != "/usr/local/include") {
      search_path_.push_back(std::move(folder));
    }
  }
}

const NamedBlob* Reach::made_header_at(const fs::path& path) const {
  for (const NamedBlob& header : access_.made_headers) {
    if (path.filename() == header.name && real_path(path.parent_path()) == problem_folder_) {
      return &header;
    }
  }
  return nullptr;
}

bool Reach::is_source(const fs::path& real) const {
  if (!language_.includes) {
    return std::ranges::count(language_.module_extensions, extension_of(real)) > 0;
  }
  return is_header(real) || has_extension_among(real, ".c .cc .cpp .cxx");
}

// A closed folder, such as a class's, may hold the program itself or an include folder.
bool Reach::is_closed(const fs::path& real) const {
  const bool is_at_home = access_.has_own_folder && lies_in(real, home_);
  return std::ranges::any_of(access_.closed, [&](const fs::path& path) {
    const fs::path closed = real_path(path);
    const auto opens_it = [&](const fs::path& library) {
      return library != closed && lies_in(library, closed) && lies_in(real, library);
    };
    return lies_in(real, closed) && !(is_at_home && lies_in(home_, closed)) &&
           std::ranges::none_of(libraries_, opens_it);
  });
}

std::string Reach::objection_to(const fs::path& path, const fs::path& real) const {
  if (access_.is_users_own()) return "";
  const bool is_own = access_.is_the_problems_own;
  const bool is_at_home = access_.has_own_folder && lies_in(real, home_);
  const bool is_in_problem = lies_in(real, problem_folder_);
  // A setter may build one solution on another with #include, where the choice is plain to see.
  if ((is_closed(real) && !(is_own && language_.includes)) ||
      (is_in_problem && !is_own && !(is_at_home && lies_in(home_, problem_folder_)))) {
    return "belongs to the problem or to another solution, so it cannot be used";
  }
  const auto holds_it = [&](const fs::path& library) { return lies_in(real, library); };
  const bool is_in_library = !is_in_problem && std::ranges::any_of(libraries_, holds_it);
  // A library may name its headers as the standard one does, with no extension.
  if (is_in_library && language_.includes && !real.has_extension() && !is_hidden(real)) return "";
  if (!is_source(real)) return "is not a source file; to use it, give the judge its whole folder";
  if (is_at_home || is_in_library || (is_own && is_in_problem)) return "";
  if (is_own && lies_in(path.lexically_normal(), problem_folder_) &&
      leads_to_shared_source(path, problem_folder_)) {
    return "";
  }
  return fmt::format("lies outside the {}'s folder; add --include {}",
                     is_own ? "problem" : "solution",
                     shell_quote(fs::proximate(real.parent_path()).native()));
}

fs::path Reach::permit(const fs::path& path, const std::string& name) {
  if (const NamedBlob* made = made_header_at(path)) return problem_folder_ / made->name;
  if (!is_file(path)) return {};
  fs::path real = real_path(path);
  const std::string objection = objection_to(path, real);
  if (objection.empty()) return real;
  // The author of a solution is not told which of the host's other files exist.
  if (is_source(real) || lies_in(real, home_)) {
    source_.hints.emplace_back(name, fmt::format("{} {}", name, objection));
  }
  return {};
}

std::string Reach::take(const fs::path& path) {
  if (const NamedBlob* made = made_header_at(path)) return made->content.read_all();
  std::string text = read_source_text(path);
  bytes_taken_.count += text.size();
  if (++files_taken_ > most_files_reached || bytes_taken_ > most_bytes_reached) {
    throw InputError(
        {path.string()},
        fmt::format("a source may include at most {} local headers or modules, of {} in all",
                    most_files_reached, format_bytes(most_bytes_reached)));
  }
  source_.origins.push_back(path);
  if (fs::path real = real_path(path); real != path) source_.origins.push_back(std::move(real));
  return text;
}

}  // namespace judge
