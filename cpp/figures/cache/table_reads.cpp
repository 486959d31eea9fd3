#include "figures/cache/table_reads.h"

#include "core/noise.h"
#include "figures/shared/blasts.h"
#include "figures/shared/cache.h"
#include "figures/shared/glow_frame.h"
#include "figures/shared/ground.h"
#include "hicolor/blend.h"
#include "hicolor/byte_tables.h"

namespace glowtable {

namespace {

constexpr int kByteTableEntries = 16 * 256;

// Moves a value towards a random byte, which is always the same for that pixel and channel.
std::uint8_t roughened(int value, int roughness, int pixel, int channel) {
  const auto noise = static_cast<int>(hash(pixel, channel, 1) >> 24);
  return (value * (kFullRoughness - roughness) + noise * roughness) / kFullRoughness;
}

Picture roughGround(int roughness) {
  Picture ground = groundPicture({});
  for (int pixel = 0; Rgba & colour : ground.pixels) {
    colour = {roughened(colour.r, roughness, pixel, 0), roughened(colour.g, roughness, pixel, 1),
              roughened(colour.b, roughness, pixel, 2)};
    ++pixel;
  }
  return ground;
}

void recordGlow(int roughness, RecordedFrame& frame) {
  const GlowFrame glow({});
  frame.before = Picture(kScreenWidth, kScreenHeight);
  for (int pixel = 0; pixel < kScreenWidth * kScreenHeight; ++pixel) {
    const Selection selection = select(glow.tables->lookup, glow.foreground.intensities.pixels[pixel],
                                       roughened(glow.secondary.pixels[pixel], roughness, pixel, 0));
    frame.reads.push_back({pixel, glow.tables->palette[selection.index], selection.address});
  }
}

void recordBlend(Workload workload, RecordedFrame& frame) {
  const Blender blender = cachedBlender(Format::Rgb565, explosionEffects());
  const PixelFormat& format = *blender.format;
  const ByteTables byteTables(format);
  Screen screen = toScreen(roughGround(workload.roughness), format);
  frame.before = toPicture(screen, format);
  if (workload.method == TableMethod::Bytes) {
    frame.readsForPixel = 2;
    frame.tableEntries = 2 * kByteTableEntries;
  }
  for (const auto [sprite, corner] : spritesAt(kDefaultBlastTick, kDefaultBlasts, 1)) {
    forEachSpritePixel(*sprite, corner, {screen.width, screen.height}, true, [&](int x, int y, int effect) {
      const int under = screen.at(x, y);
      const auto record = [&](int entry) {
        frame.reads.push_back({y * kScreenWidth + x, format.display(screen.at(x, y)), entry});
      };
      if (workload.method == TableMethod::Note) {
        const BlendSteps steps = blender.steps(under, effect);
        screen.at(x, y) = steps.result;
        record(steps.index);
      } else {
        const ByteEntry entry = byteEntryFor(format, blender.effects[effect]);
        screen.at(x, y) = blendBytes(under, entry, byteTables);
        record(entry.alphaInt << 8 | under >> 8);
        record(kByteTableEntries + (entry.alphaInt << 8 | (under & 255)));
      }
    });
  }
}

} // namespace

const RecordedFrame& recordedFrameOf(Workload workload) {
  static Cache<RecordedFrame, 4> cache;
  return cache.get(workload.key(), [workload](RecordedFrame& frame) {
    if (workload.table == Table::Glow) {
      recordGlow(workload.roughness, frame);
    } else {
      recordBlend(workload, frame);
    }
  });
}

} // namespace glowtable
