#include "formats/icpc/export/submissions.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/icpc/export/resources.h"
#include "languages/driver_files.h"

namespace judge::exporter {
namespace {

Files with_python_main(Files files, const Function& function, const std::string& entry) {
  const Substitutions blanks{
      {"@entry@", literal_of({entry})},
      {"@types@", fmt::format("[\"{}\"]", join(signature_types(function), "\", \""))}};
  files.push_back(
      {"main.py", Blob(substitute(formats_resource("icpc/export/python/main.py.in"), blanks))});
  return files;
}

}  // namespace

Files submission_files(const Problem& problem, const fs::path& path, const Program& program,
                       Builder& builder) {
  const Language& language = program.language();
  Files files = portable_source(problem, path, program, "solution", builder);
  const bool is_python = language.export_method == ExportMethod::python;
  // The format starts a folder of Python files in its main.py.
  if (is_python && files.size() > 1) {
    if (std::ranges::count(files, "main.py", &NamedBlob::name) > 0) {
      throw NotPortable("it imports a module named main; rename that");
    }
    if (program.calling() == Calling::program) files[0].name = "main.py";
  }
  if (!problem.function || language.export_method == ExportMethod::java) return files;

  if (language.export_method == ExportMethod::cpp)
    return cpp_as_built(std::move(files), problem, program, "solution_main.cpp", builder);
  if (program.calling() != Calling::function) return files;
  if (is_python) return with_python_main(files, *problem.function, program.entry().name);
  throw NotPortable(
      fmt::format("a function in {} cannot be made a program, as one in C++, Java "
                  "or Python can",
                  language.name));
}

}  // namespace judge::exporter
