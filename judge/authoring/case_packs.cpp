#include "authoring/case_packs.h"

#include <unistd.h>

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

CasePacks::CasePacks(const Store& builds, Memory& memory)
    : store_(builds.folder().empty() ? fs::path() : builds.folder().parent_path() / "packs"),
      memory_(memory) {}

std::optional<CasePacks::Position> CasePacks::remembered_position(const std::string& key) const {
  const std::optional<Words> fields = memory_.find(key);
  if (!fields) return std::nullopt;
  const auto size_in = [&](std::size_t field) { return Bytes{std::stoull(fields->at(field))}; };
  return Position{
      fields->at(0),
      size_in(1),
      {size_in(2), size_in(3), {fields->at(4), fields->at(5)}, {fields->at(6), fields->at(7)}}};
}

std::optional<CaseSummary> CasePacks::summary_of(const std::string& key) const {
  const std::optional<Position> position = remembered_position(key);
  return position ? std::optional(position->summary) : std::nullopt;
}

std::optional<Blob> CasePacks::pack_named(const std::string& name) {
  if (!packs_.contains(name) && packs_.size() >= most_open_packs) return std::nullopt;
  const auto [known, is_new] = packs_.try_emplace(name);
  if (!is_new) return known->second;
  const std::optional<StoreEntry> entry = store_.find(name);
  if (entry && store_.confirm(*entry)) known->second = opened_pack(*entry);
  return known->second;
}

std::optional<PackedCase> CasePacks::find(const std::string& key) {
  const std::lock_guard lock(mutex_);
  const std::optional<Position> position =
      positions_.contains(key) ? positions_.at(key) : remembered_position(key);
  if (!position) return std::nullopt;
  const auto& [name, start, summary] = *position;
  const std::optional<Blob> pack = pack_named(name);
  if (!pack) return std::nullopt;
  positions_[key] = *position;
  return PackedCase{pack->part(start, summary.input_size),
                    pack->part(start + summary.input_size, summary.output_size), summary};
}

void CasePacks::add(const std::string& key, const PackedCase& made) {
  const std::lock_guard lock(mutex_);
  if (!filling_) {
    filling_ = make_memory_file();
    packs_[""] = Blob::open_file(open_for_reading(filling_.proc_path()));
  }
  // An earlier case may have failed halfway, so the write starts at the end of the last whole one.
  lseek(filling_.get(), static_cast<off_t>(filled_.count), SEEK_SET);
  made.input.write_to(filling_.get(), "a recipe's case");
  made.output.write_to(filling_.get(), "a recipe's case");
  positions_[key] = {"", filled_, made.summary};
  filled_ = filled_ + made.summary.input_size + made.summary.output_size;
  if (filled_ >= full_pack) publish();
}

void CasePacks::flush() {
  const std::lock_guard lock(mutex_);
  if (filling_) publish();
}

void CasePacks::publish() {
  const Blob content = packs_.at("").value();
  const std::string name = Fingerprint().add("pack", digest_of_bytes(content)).hex();
  packs_[name] = opened_pack(store_.publish(name, [&](const fs::path& folder) {
    content.write_to(create_file(folder / pack_file).get(), "a recipe's cases");
  }));
  packs_.erase("");
  filling_.close();
  filled_ = {};
  for (auto& [key, position] : positions_) {
    if (!position.pack.empty()) continue;
    position.pack = name;
    const auto& [input_size, output_size, of_bytes, for_lock] = position.summary;
    memory_.keep(key, {name, std::to_string(position.start.count), std::to_string(input_size.count),
                       std::to_string(output_size.count), of_bytes.input, of_bytes.output,
                       for_lock.input, for_lock.output});
  }
}

}  // namespace judge
