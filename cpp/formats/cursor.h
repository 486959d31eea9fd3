// Reads a binary file from front to back. Past the end it gives zeros and remembers, so a reader need ask only once.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace glowtable {

class Cursor {
public:
  explicit Cursor(std::string_view bytes, std::size_t offset = 0) : rest_(bytes) { take(offset); }

  // As many of the next `count` bytes as there are.
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    isCutShort_ = isCutShort_ || taken.size() < count;
    rest_.remove_prefix(taken.size());
    return taken;
  }

  // Numbers of up to four bytes, by which end comes first.
  std::uint32_t big(int size) {
    std::uint32_t value = 0;
    for (int i = 0; i < size; ++i) {
      value = (value << 8) | byte();
    }
    return value;
  }
  std::uint32_t little(int size) {
    std::uint32_t value = 0;
    for (int i = 0; i < size; ++i) {
      value |= static_cast<std::uint32_t>(byte()) << (8 * i);
    }
    return value;
  }
  int byte() {
    const std::string_view one = take(1);
    return one.empty() ? 0 : static_cast<unsigned char>(one[0]);
  }

  std::string_view rest() const { return rest_; }
  bool isAtEnd() const { return rest_.empty(); }
  bool isCutShort() const { return isCutShort_; }

private:
  std::string_view rest_;
  bool isCutShort_ = false;
};

} // namespace glowtable
