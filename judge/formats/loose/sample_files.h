#pragma once

// Sorts the files below a folder into samples by their names, with no regard to whose they are.

#include <functional>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/loose/cargo_compete.h"
#include "formats/loose/samples.h"

namespace judge {

// Holds the files by their paths relative to the folder. Each step takes some of them.
class SampleFiles {
 public:
  // `enters` chooses among the folders that lie directly in `root`.
  SampleFiles(fs::path root, const std::function<bool(const fs::path&)>& enters)
      : root_(std::move(root)) {
    search_.looked_in = {root_};
    list("", enters);
  }

  explicit SampleFiles(fs::path root)
      : SampleFiles(std::move(root), [](const fs::path& /*below*/) { return true; }) {}

  // Takes the inputs that match a glob, each with the answer that has its stem and matches the
  // other.
  void take_matches(const SuiteExtension& extension);

  // Takes the pairs, and the .in files that have no answer. Any other input or answer is left out.
  void take_pairs_by_name();

  // Leaves out each file that has been neither taken nor left out yet, if it passes `is_named`.
  void leave_out_rest(std::string_view why, bool is_doubtful,
                      const std::function<bool(const fs::path&)>& is_named);

  // Takes out the remaining files whose whole paths pass the test, and returns those paths.
  std::vector<fs::path> take_out(const std::function<bool(const fs::path&)>& is_wanted);

  const std::vector<fs::path>& hidden_folders() const { return hidden_folders_; }

  SampleSearch result();

 private:
  fs::path whole(const fs::path& name) const { return (root_ / name).lexically_normal(); }

  void take(const fs::path& input, const std::optional<fs::path>& answer);

  void leave_out(const fs::path& file, std::string_view why, bool is_doubtful = true);

  void list(const fs::path& below, const std::function<bool(const fs::path&)>& enters);

  fs::path root_;
  std::vector<fs::path> files_;  // These have been neither taken nor left out yet.
  std::vector<fs::path> hidden_folders_;
  std::set<fs::path> listed_;
  SampleSearch search_;
};

}  // namespace judge
