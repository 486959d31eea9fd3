#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace glowtable {

// Keeps the most recently used results of a pure function, so its memory is bounded.
// A result stays valid until `Slots` other keys have been asked for.
template <class Value, std::size_t Slots> class Cache {
public:
  template <class Fill> const Value& get(std::uint64_t key, Fill fill) {
    Entry* oldest = entries_.data();
    for (Entry& entry : entries_) {
      if (entry.value && entry.key == key) {
        entry.lastUse = ++clock_;
        return *entry.value;
      }
      oldest = entry.lastUse < oldest->lastUse ? &entry : oldest;
    }
    *oldest = {key, ++clock_, std::make_unique<Value>()};
    fill(*oldest->value);
    return *oldest->value;
  }

private:
  struct Entry {
    std::uint64_t key = 0;
    std::uint64_t lastUse = 0;
    std::unique_ptr<Value> value;
  };
  std::array<Entry, Slots> entries_;
  std::uint64_t clock_ = 0;
};

} // namespace glowtable
