#include "base/fingerprint.h"

#include <blake2.h>
#include <fmt/format.h>

#include <array>

namespace judge {

struct Fingerprint::State {
  static constexpr std::size_t digest_size = 16;

  void feed(std::string_view bytes) {
    blake2b_update(&hash, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }

  // The length follows the bytes, because the length of a streamed value is known only at its end.
  void end_field(std::uint64_t size) { feed(fmt::format("{:016x}", size)); }

  void feed_field(std::string_view bytes) {
    feed(bytes);
    end_field(bytes.size());
  }

  alignas(64) blake2b_state hash{};
};

Fingerprint::Fingerprint() : state_(std::make_unique<State>()) {
  blake2b_init(&state_->hash, State::digest_size);
}

Fingerprint::~Fingerprint() = default;

Fingerprint& Fingerprint::add(std::string_view label, std::string_view value) {
  state_->feed_field(label);
  state_->feed_field(value);
  return *this;
}

Fingerprint& Fingerprint::add(std::string_view label, const Blob& value) {
  state_->feed_field(label);
  std::uint64_t size = 0;
  BlobReader reader(value);
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    state_->feed(piece);
    size += piece.size();
  }
  state_->end_field(size);
  return *this;
}

std::string Fingerprint::hex() const {
  State finished = *state_;
  std::array<std::uint8_t, State::digest_size> digest{};
  blake2b_final(&finished.hash, digest.data(), digest.size());
  std::string text;
  for (const std::uint8_t byte : digest) text += fmt::format("{:02x}", byte);
  return text;
}

}  // namespace judge
