#include "compile/manifest.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <memory>

namespace judge {

std::uint64_t checksum_of(const Blob& content) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  XXH3_64bits_reset(state.get());
  BlobReader reader(content);
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    XXH3_64bits_update(state.get(), piece.data(), piece.size());
  }
  return XXH3_64bits_digest(state.get());
}

std::string manifest_of(const fs::path& folder, bool thorough) {
  std::string manifest;
  for (const fs::path& path : list_folder(folder)) {
    const std::string name = path.filename();
    if (fs::is_directory(path)) {
      manifest += fmt::format("{} {{\n{}}}\n", name, manifest_of(path, thorough));
      continue;
    }
    const Blob content = Blob::file(path);
    const Bytes size = content.stored_size();
    const bool summed = thorough || size < mebibytes(16);
    const bool runnable =
        (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none;
    manifest += fmt::format("{} {} {} {:x}\n", name, size.count, runnable,
                            summed ? checksum_of(content) : 0);
  }
  return manifest;
}

}  // namespace judge
