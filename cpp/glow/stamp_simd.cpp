// Sixteen pixels at a time, with no special case for a row's tail: the scaled footprint is padded with
// zeros, which change nothing in a buffer that never holds more than 63, and the buffer's rows are
// padded to take what spills over the right edge.
#include "core/simd.h"
#include "glow/stamp.h"

#include <array>
#include <bit>
#include <cstring>
#include <vector>

namespace glowtable {

namespace {

constexpr std::size_t kLanes = 16;

constexpr std::size_t vectorsFor(int pixels) { return (pixels + kLanes - 1) / kLanes; }

// The part of a square that is not all zeros. A footprint fades out, so its border can often be skipped.
struct Lit {
  VisibleRun rows;
  VisibleRun columns;
};

VisibleRun overlap(VisibleRun one, VisibleRun other) {
  return {std::max(one.first, other.first), std::min(one.end, other.end)};
}

// From the lowest set bit to the highest.
VisibleRun runOf(std::uint32_t bits) { return {std::countr_zero(bits), kTextureSide - std::countl_zero(bits)}; }

Lit litPartOf(const Texture& texture) {
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;
  for (std::size_t i = 0; i < texture.size(); ++i) {
    const std::uint32_t lit = texture[i] != 0 ? 1 : 0;
    rows |= lit << (i / kTextureSide);
    columns |= lit << (i % kTextureSide);
  }
  return {runOf(rows), runOf(columns)};
}

// The inverse of `sampleAt`: each end moves to the first pixel that samples at or past it.
VisibleRun pixelsReading(VisibleRun texels, Fixed step) {
  const auto firstFrom = [step](std::uint32_t texel) {
    return static_cast<int>(((texel << 16) + step.bits - 1 - step.half().bits) / step.bits);
  };
  return {firstFrom(texels.first), firstFrom(texels.end)};
}

// The texture's 32 rows, each stretched to one stamp size, and which of them each stamp row uses.
class ScaledFootprint {
public:
  explicit ScaledFootprint(const Texture& texture) : texture_(&texture), litTexels_(litPartOf(texture)) {}

  int size() const { return size_; }
  const Lit& lit() const { return litPixels_; }
  const std::uint8_t* const* rows() const { return rows_.data(); }

  void scale(int size) {
    size_ = size;
    const Fixed step = stepFor(size);
    const std::size_t stride = (vectorsFor(size) + 1) * kLanes;
    std::array<std::uint8_t, kWidest> columns;
    std::memset(columns.data(), 255, stride);
    for (int i = 0; i < size; ++i) {
      columns[i] = static_cast<std::uint8_t>(sampleAt(step, i).whole());
      rows_[i] = &texels_[columns[i] * stride];
    }
    litPixels_ = {pixelsReading(litTexels_.rows, step), pixelsReading(litTexels_.columns, step)};
    for (std::size_t row = 0; row < kTextureSide; ++row) {
      const auto left = loadVector<U8x16>(&(*texture_)[row * kTextureSide]);
      const auto right = loadVector<U8x16>(&(*texture_)[row * kTextureSide + kLanes]);
      for (std::size_t x = 0; x < stride; x += kLanes) {
        const auto lanes = loadVector<U8x16>(&columns[x]);
        storeVector(&texels_[row * stride + x], swizzle(left, lanes) | swizzle(right, lanes - 16));
      }
    }
  }

private:
  static constexpr std::size_t kWidest = kMaxStampSize + kLanes;
  const Texture* texture_;
  Lit litTexels_;
  Lit litPixels_;
  int size_ = 0;
  std::array<std::uint8_t, kWidest * kTextureSide> texels_;
  std::array<const std::uint8_t*, kMaxStampSize> rows_;
};

struct Blit {
  std::uint8_t* destination;
  std::size_t stride;
  const std::uint8_t* const* row;
  const std::uint8_t* const* endRow;
  int skippedColumns;
};

[[gnu::always_inline]] inline void addRows(Blit blit, std::size_t vectors) {
  const U8x16 limit = U8x16{} + kMaxIntensity;
#pragma GCC unroll 4
  for (; blit.row != blit.endRow; ++blit.row, blit.destination += blit.stride) {
    const std::uint8_t* texels = *blit.row + blit.skippedColumns;
    for (std::size_t x = 0; x < vectors * kLanes; x += kLanes) {
      // A wrapping add, never a saturating one.
      const U8x16 sum = loadVector<U8x16>(blit.destination + x) + loadVector<U8x16>(texels + x);
      storeVector<U8x16>(blit.destination + x, sum < limit ? sum : limit);
    }
  }
}

// A constant width lets the compiler remove the inner loop.
void addRowsUnrolled(const Blit& blit, std::size_t vectors) {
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

std::vector<Stamp> groupedBySize(std::span<const Stamp> stamps) {
  std::array<int, kMaxStampSize + 2> starts{};
  for (const Stamp& stamp : stamps) {
    ++starts[stamp.size + 1];
  }
  for (int size = 1; size <= kMaxStampSize; ++size) {
    starts[size] += starts[size - 1];
  }
  std::vector<Stamp> grouped(stamps.size());
  for (const Stamp& stamp : stamps) {
    grouped[starts[stamp.size]++] = stamp;
  }
  return grouped;
}

} // namespace

Bytes accumulate(int width, int height, const Texture& texture, std::span<const Stamp> stamps) {
  // If no sum can wrap, order is free. Equal sizes then share one scaling, and their loops predict well.
  std::vector<Stamp> grouped;
  if (std::ranges::max(texture) + kMaxIntensity <= 255) {
    grouped = groupedBySize(stamps);
    stamps = grouped;
  }

  const std::size_t stride = width + kLanes;
  Bytes buffer(static_cast<int>(stride), height);
  ScaledFootprint footprint(texture);
  for (const Stamp& stamp : stamps) {
    if (footprint.size() != stamp.size) {
      footprint.scale(stamp.size);
    }
    const VisibleRun rows = overlap(clip(stamp.top, stamp.size, height), footprint.lit().rows);
    const VisibleRun columns = overlap(clip(stamp.left, stamp.size, width), footprint.lit().columns);
    if (rows.first >= rows.end || columns.first >= columns.end) {
      continue;
    }
    addRowsUnrolled({&buffer.at(stamp.left + columns.first, stamp.top + rows.first), stride,
                     footprint.rows() + rows.first, footprint.rows() + rows.end, columns.first},
                    vectorsFor(columns.end - columns.first));
  }

  buffer.width = width;
  for (int y = 1; y < height; ++y) {
    std::memmove(&buffer.at(0, y), &buffer.pixels[y * stride], width);
  }
  buffer.pixels.resize(buffer.offset(0, height));
  return buffer;
}

} // namespace glowtable
