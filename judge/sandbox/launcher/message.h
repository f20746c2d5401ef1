#pragma once

// Writes and reads the messages that protocol.h lists. A message is one packet, and can carry
// descriptors.

#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "sandbox/launcher/descriptor.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {

class Outgoing {
 public:
  explicit Outgoing(Kind kind) { put(kind); }

  template <typename T>
    requires std::is_trivially_copyable_v<T>
  Outgoing& put(const T& field) {
    bytes_.append(reinterpret_cast<const char*>(&field), sizeof field);
    return *this;
  }
  Outgoing& put_text(std::string_view text);
  Outgoing& put_list(const std::vector<std::string>& texts);
  Outgoing& attach(int fd);

  // Returns false if the other side has gone.
  bool send(int socket) const;

 private:
  std::string bytes_;
  std::vector<int> descriptors_;
};

// Fields are taken in the order in which they were put.
class Incoming {
 public:
  // Waits for a message. Returns nothing if the other side has gone.
  static std::optional<Incoming> receive(int socket);

  Kind kind() const { return static_cast<Kind>(bytes_.front()); }

  template <typename T>
  T take() {
    T field{};
    std::memcpy(&field, take_bytes(sizeof field).data(), sizeof field);
    return field;
  }
  std::string take_text();
  std::vector<std::string> take_list();
  Descriptor take_descriptor();

 private:
  std::string_view take_bytes(std::size_t count);

  std::string bytes_;
  std::size_t offset_ = sizeof(Kind);
  std::vector<Descriptor> descriptors_;
  std::size_t descriptors_taken_ = 0;
};

}  // namespace judge::launcher
