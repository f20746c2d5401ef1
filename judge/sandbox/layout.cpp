#include "sandbox/layout.h"

#include <fcntl.h>

#include "base/error.h"
#include "sandbox/scratch_folder.h"
#include "sandbox/view.h"

namespace judge {
namespace {

// Mirrors a folder that the user `nobody` cannot reach, such as one in root's home.
void link_or_copy_tree(const fs::path& from, const fs::path& to) {
  fs::create_directory(to);
  hand_to_runs(to);
  for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
    const fs::path target = to / entry.path().filename();
    std::error_code on_another_disk;
    if (entry.is_directory()) {
      link_or_copy_tree(entry.path(), target);
    } else if (fs::create_hard_link(entry.path(), target, on_another_disk); on_another_disk) {
      fs::copy_file(entry.path(), target);
    }
  }
}

}  // namespace

BoxLayout::BoxLayout(Isolation isolation, const BoxSpec& spec) : box_folder_("/box") {
  if (isolation != Isolation::namespaces) {
    const fs::path temp = system_temp_folder();
    host_folder_ = std::make_unique<TempDir>(is_reachable_for_runs(temp) ? temp : "/tmp");
    box_folder_ = fs::canonical(host_folder_->path());
  }
  for (const fs::path& path : readable_paths(spec.toolchain)) sources_.push_back(path);
  places_ = sources_;
  placeholders_.emplace_back("{scratch}", box_folder_ + "/" + launcher::scratch_name);
  try {
    for (const SharedFolder& folder : spec.shared) share(folder);
  } catch (const fs::filesystem_error& error) {
    throw JudgeError(std::string("cannot prepare the sandbox: ") + error.what());
  }
  if (host_folder_) hand_to_runs(box_folder_);
}

void BoxLayout::share(const SharedFolder& folder) {
  std::string source = fs::canonical(folder.path);
  std::string place = box_folder_ + "/" + folder.name;
  if (host_folder_ && is_reachable_for_runs(source)) {
    place = source;
  } else if (host_folder_) {
    link_or_copy_tree(source, place);
    source = place;
  }
  shared_versions_.emplace_back(Fd(open(source.c_str(), O_PATH | O_CLOEXEC)),
                                fs::last_write_time(source));
  placeholders_.emplace_back("{" + folder.name + "}", place);
  sources_.push_back(std::move(source));
  places_.push_back(std::move(place));
}

bool BoxLayout::has_full_disk() const { return host_folder_ && is_on_a_full_disk(box_folder_); }

void BoxLayout::require_intact() const {
  for (const auto& [folder, version] : shared_versions_) {
    std::error_code gone;
    if (fs::last_write_time(folder.proc_path(), gone) != version) {
      throw JudgeError("the build cache was changed while it was in use; run the command again");
    }
  }
}

}  // namespace judge
