#include "compile/manifest.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <memory>

namespace judge {

std::string digest_of_bytes(const Blob& bytes) {
  if (std::string known = bytes.known_digest(); !known.empty()) return known;
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  XXH3_128bits_reset(state.get());
  BlobReader reader(bytes);
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    XXH3_128bits_update(state.get(), piece.data(), piece.size());
  }
  const XXH128_hash_t hash = XXH3_128bits_digest(state.get());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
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
    manifest += fmt::format("{} {} {} {}\n", name, size.count, runnable,
                            summed ? digest_of_bytes(content) : "0");
  }
  return manifest;
}

}  // namespace judge
