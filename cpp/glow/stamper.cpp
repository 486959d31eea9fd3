// Sixteen pixels at a time, with no special case for a row's tail: the scaled footprint is padded with zeros, which
// change nothing in a buffer that holds no more than 63. Most of the time goes on stepping from row to row, so stamps
// of one size take those steps four at a time.
#include "glow/stamper.h"

#include "core/simd.h"

#include <bit>

namespace glowtable {

namespace {

constexpr std::size_t kLanes = 16;
constexpr std::size_t kWidestRow = kMaxStampSize + kLanes;
constexpr std::size_t kTogether = 4;

constexpr std::size_t vectorsFor(int pixels) { return (pixels + kLanes - 1) / kLanes; }

VisibleRun overlap(VisibleRun one, VisibleRun other) {
  return {std::max(one.first, other.first), std::min(one.end, other.end)};
}

// From the lowest set bit to the highest.
VisibleRun runOf(std::uint32_t bits) { return {std::countr_zero(bits), kTextureSide - std::countl_zero(bits)}; }

// The inverse of `sampleAt`: each end moves to the first pixel that samples at or past it.
VisibleRun pixelsReading(VisibleRun texels, Fixed step) {
  const auto firstFrom = [step](std::uint32_t texel) {
    return static_cast<int>(((texel << 16) + step.bits - 1 - step.half().bits) / step.bits);
  };
  return {firstFrom(texels.first), firstFrom(texels.end)};
}

// The same rows of texels, and where they go for each of `Count` stamps.
template <std::size_t Count> struct Blit {
  std::array<std::uint8_t*, Count> destinations;
  std::size_t stride;
  const std::uint8_t* texels;
  std::span<const std::uint16_t> rowStarts;
};

template <std::size_t Count> [[gnu::always_inline]] inline void addRows(Blit<Count> blit, std::size_t vectors) {
  const U8x16 limit = U8x16{} + kMaxIntensity;
  for (const std::size_t rowStart : blit.rowStarts) {
    for (std::size_t x = 0; x < vectors * kLanes; x += kLanes) {
      const auto texels = loadVector<U8x16>(blit.texels + rowStart + x);
      for (std::uint8_t* destination : blit.destinations) {
        // A wrapping add, never a saturating one.
        const U8x16 sum = loadVector<U8x16>(destination + x) + texels;
        storeVector<U8x16>(destination + x, sum < limit ? sum : limit);
      }
    }
    for (std::uint8_t*& destination : blit.destinations) {
      destination += blit.stride;
    }
  }
}

// A constant width lets the compiler remove the inner loop. In a function of its own, its pointers stay in registers.
template <std::size_t Count> [[gnu::noinline]] void addRowsUnrolled(const Blit<Count>& blit, std::size_t vectors) {
  switch (vectors) {
  case 1:
    return addRows(blit, 1);
  case 2:
    return addRows(blit, 2);
  case 3:
    return addRows(blit, 3);
  default:
    return addRows(blit, vectors);
  }
}

void groupBySize(std::span<const Stamp> stamps, std::vector<Stamp>& grouped) {
  std::array<std::size_t, kMaxStampSize + 2> starts{};
  for (const Stamp& stamp : stamps) {
    ++starts[stamp.size + 1];
  }
  for (int size = 1; size <= kMaxStampSize; ++size) {
    starts[size] += starts[size - 1];
  }
  grouped.resize(stamps.size());
  for (const Stamp& stamp : stamps) {
    grouped[starts[stamp.size]++] = stamp;
  }
}

std::uint8_t greatest(std::span<const std::uint8_t> bytes) {
  std::uint8_t most = 0;
  for (const std::uint8_t byte : bytes) {
    most = std::max(most, byte);
  }
  return most;
}

// Checks each size, and gives the rows of the buffer that the stamps and their padding can reach.
std::span<const std::uint8_t> reachOf(std::span<const Stamp> stamps, const Bytes& buffer) {
  int highest = buffer.height;
  int lowest = 0;
  int smallest = 1;
  int largest = 1;
  for (const Stamp& stamp : stamps) {
    smallest = std::min(smallest, stamp.size);
    highest = std::min(highest, stamp.top);
    lowest = std::max(lowest, stamp.top);
    largest = std::max(largest, stamp.size);
  }
  checkStampSize(smallest);
  checkStampSize(largest);
  const std::size_t first = buffer.offset(0, std::max(highest, 0));
  const std::size_t end = buffer.offset(0, std::min(lowest, buffer.height - largest) + largest) + kLanes;
  return std::span{buffer.pixels}.first(std::min(end, buffer.pixels.size())).subspan(first);
}

} // namespace

Stamper::Stamper(const Texture& texture)
    : texture_(texture), canWrap_(greatest(texture) + kMaxIntensity > 255), texels_(kWidestRow * kTextureSide) {
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;
  for (std::size_t i = 0; i < texture.size(); ++i) {
    const std::uint32_t lit = texture[i] != 0 ? 1 : 0;
    rows |= lit << (i / kTextureSide);
    columns |= lit << (i % kTextureSide);
  }
  litTexels_ = {runOf(rows), runOf(columns)};
}

void Stamper::scale(int size) {
  size_ = size;
  const Fixed step = stepFor(size);
  const std::size_t stride = (vectorsFor(size) + 1) * kLanes;
  std::array<std::uint8_t, kWidestRow> columns;
  std::memset(columns.data(), 255, stride);
  for (int i = 0; i < size; ++i) {
    columns[i] = static_cast<std::uint8_t>(sampleAt(step, i).whole());
    rowStarts_[i] = columns[i] * stride;
  }
  litPixels_ = {pixelsReading(litTexels_.rows, step), pixelsReading(litTexels_.columns, step)};
  std::uint8_t* scaled = texels_.data();
  for (std::size_t row = 0; row < kTextureSide; ++row) {
    const auto left = loadVector<U8x16>(&texture_[row * kTextureSide]);
    const auto right = loadVector<U8x16>(&texture_[row * kTextureSide + kLanes]);
    for (std::size_t x = 0; x < stride; x += kLanes) {
      const auto lanes = loadVector<U8x16>(&columns[x]);
      storeVector(scaled + row * stride + x, swizzle(left, lanes) | swizzle(right, lanes - 16));
    }
  }
}

void Stamper::stampOne(Bytes& buffer, Stamp stamp) const {
  const VisibleRun rows = overlap(clip(stamp.top, stamp.size, buffer.height), litPixels_.rows);
  const VisibleRun columns = overlap(clip(stamp.left, stamp.size, buffer.width), litPixels_.columns);
  if (rows.first >= rows.end || columns.first >= columns.end) {
    return;
  }
  const std::size_t stride = buffer.width;
  const std::size_t width = columns.end - columns.first;
  const std::size_t first = buffer.offset(stamp.left + columns.first, stamp.top + rows.first);
  const Blit<1> blit{{&buffer.pixels[first]},
                     stride,
                     &texels_[columns.first],
                     std::span{rowStarts_}.first(rows.end).subspan(rows.first)};
  // A last vector may spill into the next row, but only zeros may, and nothing past the buffer's end.
  const bool maySpill = columns.end == litPixels_.columns.end &&
                        first + (blit.rowStarts.size() - 1) * stride + width + kLanes <= buffer.pixels.size();
  const std::size_t vectors = maySpill ? vectorsFor(static_cast<int>(width)) : width / kLanes;
  addRowsUnrolled(blit, vectors);
  for (std::size_t row = 0; !maySpill && row < blit.rowStarts.size(); ++row) {
    std::uint8_t* pixels = blit.destinations[0] + row * stride;
    const std::uint8_t* texels = blit.texels + blit.rowStarts[row];
    for (std::size_t x = vectors * kLanes; x < width; ++x) {
      pixels[x] = addTexel(pixels[x], texels[x]).value;
    }
  }
}

// Draws the first kTogether of the stamps, unless they differ in size or one of them meets an edge.
bool Stamper::stampTogether(Bytes& buffer, std::span<const Stamp> stamps) const {
  const auto [rows, columns] = litPixels_;
  if (stamps.size() < kTogether || rows.first >= rows.end || columns.first >= columns.end) {
    return false;
  }
  Blit<kTogether> blit{{},
                       static_cast<std::size_t>(buffer.width),
                       &texels_[columns.first],
                       std::span{rowStarts_}.first(rows.end).subspan(rows.first)};
  // Enough rows stay below to take what the last one spills.
  const int lowestTop =
      buffer.height - size_ - (buffer.width < static_cast<int>(kLanes) ? static_cast<int>(kLanes) : 1);
  for (std::size_t i = 0; i < kTogether; ++i) {
    const auto [left, top, size] = stamps[i];
    if (size != size_ || left < 0 || top < 0 || left > buffer.width - size || top > lowestTop) {
      return false;
    }
    blit.destinations[i] = &buffer.pixels[buffer.offset(left + columns.first, top + rows.first)];
  }
  addRowsUnrolled(blit, vectorsFor(columns.end - columns.first));
  return true;
}

void Stamper::stamp(Bytes& buffer, std::span<const Stamp> stamps) {
  buffer.checkShape("the number of intensities");
  if (stamps.empty()) {
    return;
  }
  // Only a caller's own writing passes 63. Even a texel of 0 changes such a pixel, so no shortcut holds.
  if (greatest(reachOf(stamps, buffer)) > kMaxIntensity) {
    for (const Stamp stamp : stamps) {
      drawStamp(buffer, texture_, stamp, [](const Fragment&) {});
    }
    return;
  }
  // If no sum can wrap, order is free.
  if (!canWrap_) {
    groupBySize(stamps, grouped_);
    stamps = grouped_;
  }
  while (!stamps.empty()) {
    if (size_ != stamps[0].size) {
      scale(stamps[0].size);
    }
    const bool together = !canWrap_ && stampTogether(buffer, stamps);
    if (!together) {
      stampOne(buffer, stamps[0]);
    }
    stamps = stamps.subspan(together ? kTogether : 1);
  }
}

Bytes accumulate(int width, int height, const Texture& texture, std::span<const Stamp> stamps) {
  Bytes buffer(width, height);
  Stamper(texture).stamp(buffer, stamps);
  return buffer;
}

} // namespace glowtable
