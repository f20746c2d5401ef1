#include "classroom/walk.h"

#include <algorithm>

#include "base/archive/zip.h"
#include "base/error.h"
#include "base/interrupt.h"
#include "base/unicode.h"
#include "classroom/strays.h"
#include "compile/program_folder.h"

namespace judge {
namespace {

using Kind = Ungraded::Kind;

constexpr int deepest_folder = 32;
constexpr int deepest_archive = 2;
constexpr Bytes largest_entry = mebibytes(32);
constexpr UnpackLimits class_archive{.file = largest_entry};
constexpr UnpackLimits student_archive{
    .total = mebibytes(64), .entries = 5000, .file = largest_entry};
constexpr const char* litter_reason = "is hidden, or was left by a system or a tool";

HandIn below(const HandIn& parent, const std::string& part) {
  const auto joined = [&](const std::string& path) {
    return path.empty() || path == "." ? part : path + (path.ends_with('/') ? "" : "/") + part;
  };
  return {joined(parent.name), joined(parent.path), joined(parent.file)};
}

class InventoryWalk {
 public:
  InventoryWalk(Inventory& inventory, const InventoryRules& rules)
      : inventory_(inventory), rules_(rules) {}

  // A link is followed only here, where the user named it.
  void start(const HandIn& item) {
    std::error_code error;
    const fs::file_status status = fs::status(item.file, error);
    if (status.type() == fs::file_type::not_found) {
      throw InputError({item.path}, "no such file or folder; check the path");
    }
    if (item.name.empty()) {
      fs::is_directory(status) ? enter(item, {}) : unpack(item, {}, class_archive);
    } else {
      visit(item, status, {});
    }
  }

 private:
  struct Depth {
    int folders = 0;
    int archives = 0;
  };

  void pass_over(const HandIn& item, std::string_view reason, Kind kind) {
    inventory_.passed_over.push_back(
        {item.name, {printable_line(item.path), printable_line(reason), kind}});
  }

  void visit(const HandIn& item, fs::file_status status, Depth depth) {
    throw_if_interrupted();
    try {
      if (is_system_clutter(item.name) || is_left_by_a_tool(item.file)) {
        pass_over(item, litter_reason, Kind::stray);
      } else if (fs::is_directory(status)) {
        visit_folder(item, depth);
      } else if (fs::is_symlink(status)) {
        // A link could lead to the reference, or to a classmate's work.
        pass_over(item, "is a link; hand in the file itself", Kind::refused);
      } else if (!fs::is_regular_file(status)) {
        pass_over(item, "is not a file that can be read", Kind::refused);
      } else if (is_archive_name(item.file)) {
        const bool is_named = depth.folders == 0;
        holding_a_source(item,
                         [&] { unpack(item, depth, is_named ? class_archive : student_archive); });
      } else {
        visit_file(item);
      }
    } catch (const InputError& error) {
      pass_over(item, error.diagnostics().front().message, Kind::refused);
    }
  }

  void visit_file(const HandIn& item) {
    const fs::path file = item.file;
    if (!rules_.keeps_other_files && is_paperwork(file) && !rules_.is_source(file.stem())) {
      pass_over(item, "is not a source file", Kind::stray);
    } else if (rules_.keeps_other_files || rules_.is_source(file)) {
      inventory_.hand_ins.push_back(item);
    } else {
      pass_over(item, "no language has this extension; rename it if it is a solution",
                Kind::refused);
    }
  }

  void visit_folder(const HandIn& item, Depth depth) {
    if (is_same_file(item.file, rules_.results_folder)) return;
    if (is_same_file(item.file, rules_.problem_folder)) {
      return pass_over(item, "is the problem", Kind::stray);
    }
    if (depth.folders > deepest_folder) throw InputError("lies too deep in folders");
    holding_a_source(item, [&] { enter(item, depth); });
  }

  // Runs `walk`, and reports the folder or archive if the walk found nothing in it to grade.
  void holding_a_source(const HandIn& item, const std::function<void()>& walk) {
    const std::size_t sources = inventory_.hand_ins.size();
    const auto others = static_cast<std::ptrdiff_t>(inventory_.passed_over.size());
    walk();
    if (inventory_.hand_ins.size() == sources &&
        std::none_of(inventory_.passed_over.begin() + others, inventory_.passed_over.end(),
                     [](const PassedOver& other) { return other.file.is_submission(); })) {
      if (rules_.keeps_other_files) return inventory_.hand_ins.push_back({item.name, item.path});
      pass_over(item, "holds no source file", Kind::refused);
    }
  }

  void enter(const HandIn& folder, Depth depth) {
    ++depth.folders;
    for (const fs::path& path : list_folder(folder.file)) {
      std::error_code unknown;
      visit(below(folder, path.filename()), fs::symlink_status(path, unknown), depth);
    }
  }

  void unpack(HandIn archive, Depth depth, const UnpackLimits& limits) {
    if (++depth.archives > deepest_archive) throw InputError("lies too deep in archives");
    TempDir draft(inventory_.temporary_folder());
    unpack_leniently(
        archive.file, draft.path(), limits,
        [&](const fs::path& name, const std::string& cause) {
          pass_over(below(archive, cut(name.native(), 300)), cause.empty() ? litter_reason : cause,
                    cause.empty() ? Kind::stray : Kind::refused);
        },
        rules_.encoding);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(draft.path())) {
      if (!inventory_.undecoded_archive.empty()) break;
      if (!is_valid_utf8(entry.path().filename().native()))
        inventory_.undecoded_archive = archive.path;
    }
    archive.file = draft.path().string() + "-whole";
    fs::rename(draft.path(), archive.file);
    enter(archive, depth);
  }

  Inventory& inventory_;
  const InventoryRules& rules_;
};

}  // namespace

void walk_into(Inventory& inventory, const HandIn& start, const InventoryRules& rules) {
  InventoryWalk(inventory, rules).start(start);
}

fs::path common_folder(const fs::path& left, const fs::path& right) {
  fs::path common;
  for (auto l = left.begin(), r = right.begin(); l != left.end() && r != right.end() && *l == *r;
       ++l, ++r) {
    common /= *l;
  }
  return common;
}

}  // namespace judge
