#pragma once

#include <map>
#include <mutex>
#include <string>

namespace judge {

// Keeps digests that are costly to make, so that each is made once. Thread-safe: a thread waits
// only for the digest that it asked for.
template <typename Key>
class DigestsByKey {
 public:
  template <typename Make>
  std::string of(const Key& key, const Make& make) {
    std::unique_lock all(mutex_);
    Known& known = known_[key];
    all.unlock();
    const std::lock_guard one(known.mutex);
    if (known.digest.empty()) known.digest = make();
    return known.digest;
  }

 private:
  struct Known {
    std::mutex mutex;
    std::string digest;
  };

  std::mutex mutex_;
  std::map<Key, Known> known_;
};

}  // namespace judge
