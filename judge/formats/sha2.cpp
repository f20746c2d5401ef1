#include "formats/sha2.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nettle/nettle-meta.h>
#include <nettle/sha2.h>

#include <cstdint>
#include <vector>

namespace judge {
namespace {

template <typename State>
std::string hex_digest_by(const nettle_hash& hash, const Blob& bytes) {
  State state{};
  hash.init(&state);
  BlobReader reader(bytes);
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    hash.update(&state, piece.size(), reinterpret_cast<const std::uint8_t*>(piece.data()));
  }
  std::vector<std::uint8_t> digest(hash.digest_size);
  hash.digest(&state, digest.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace

std::string sha256_of(const Blob& bytes) { return hex_digest_by<sha256_ctx>(nettle_sha256, bytes); }

std::string sha512_of(const Blob& bytes) { return hex_digest_by<sha512_ctx>(nettle_sha512, bytes); }

}  // namespace judge
