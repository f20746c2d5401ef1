#include "authoring/case_packs.h"

#include <utility>

#include "grade/memory/digests.h"

namespace judge {
namespace {

constexpr const char* pack_file = "cases";
// A pack is filled in memory, and a judge that is killed loses the one that it was filling.
constexpr Bytes full_pack = mebibytes(32);
// Each open pack costs a descriptor. Cases in further packs are made again, and packed together.
constexpr std::size_t most_open_packs = 256;

Blob opened_pack(const StoreEntry& entry) {
  return Blob::open_file(open_for_reading(entry.folder / pack_file));
}

}  // namespace

std::optional<Blob> CasePacks::pack_named(const std::string& name) {
  const std::lock_guard lock(mutex_);
  if (!packs_.contains(name) && packs_.size() >= most_open_packs) return std::nullopt;
  const auto [known, is_new] = packs_.try_emplace(name);
  if (!is_new) return known->second;
  const std::optional<StoreEntry> entry = store_.find(name);
  if (entry && store_.confirm(*entry)) known->second = opened_pack(*entry);
  return known->second;
}

std::optional<PackedCase> CasePacks::find(const std::string& key) {
  const std::optional<Words> fields = memory_.find(key);
  const std::optional<Blob> pack = fields ? pack_named(fields->at(0)) : std::nullopt;
  if (!pack) return std::nullopt;
  const auto size_in = [&](std::size_t field) { return Bytes{std::stoull(fields->at(field))}; };
  return PackedCase{pack->part(size_in(1), size_in(2)),
                    pack->part(size_in(1) + size_in(2), size_in(3)),
                    {fields->at(4), fields->at(5)}};
}

Bytes CasePacks::append(const Blob& bytes) {
  Bytes size;
  BlobReader reader(bytes);
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    write_all(filling_.get(), piece, "a recipe's case");
    size.count += piece.size();
  }
  filled_ = filled_ + size;
  return size;
}

void CasePacks::add(const std::string& key, PackedCase& made) {
  const std::lock_guard lock(mutex_);
  if (!filling_) filling_ = make_memory_file();
  const Bytes start = filled_;
  const Bytes input_size = append(std::exchange(made.input, {}));
  const Bytes output_size = append(std::exchange(made.output, {}));
  waiting_.push_back({key, &made, start, input_size, output_size});
  if (filled_ >= full_pack) publish();
}

void CasePacks::flush() {
  const std::lock_guard lock(mutex_);
  if (!waiting_.empty()) publish();
}

void CasePacks::publish() {
  const Blob content = Blob::open_file(std::exchange(filling_, {}));
  filled_ = {};
  const std::vector<Waiting> packed = std::exchange(waiting_, {});
  const std::string name = Fingerprint().add("pack", digest_of_bytes(content)).hex();
  const Blob pack = opened_pack(store_.publish(name, [&](const fs::path& folder) {
    content.write_to(create_file(folder / pack_file).get(), "a recipe's cases");
  }));
  for (const auto& [key, made, start, input_size, output_size] : packed) {
    made->input = pack.part(start, input_size);
    made->output = pack.part(start + input_size, output_size);
    memory_.keep(key,
                 {name, std::to_string(start.count), std::to_string(input_size.count),
                  std::to_string(output_size.count), made->digests.input, made->digests.output});
  }
}

}  // namespace judge
