// The whole glow pipeline, for a program's own frames: stamp, fade, and present.
#pragma once

#include "glow/lookup.h"
#include "glow/stamper.h"

namespace glowtable {

// One such stamp is a dim spot, and three on top of each other reach white.
inline constexpr Footprint kGlowFootprint{Profile::Spike, 24};

struct GlowOptions {
  // From 1 to kMaxSide.
  int width = 0;
  int height = 0;
  Scheme palette = Scheme::Ember;
  Texture texture = kGlowFootprint.texture();
  // width * height pixels. Without them the background is black.
  std::vector<Rgba> background{};
};

class Glow {
public:
  explicit Glow(const GlowOptions& options);

  // Adds to what is there.
  void stamp(std::span<const Stamp> stamps) { stamper_.stamp(intensities_, stamps); }
  void stamp(Stamp one) { stamp({&one, 1}); }
  // Subtracts from every intensity, stopping at 0.
  void fade(int amount);
  // The same pixels each time, for as long as this glow lives.
  std::span<const Rgba> present();

  // The foreground buffer, which the caller may write to.
  std::span<std::uint8_t> intensities() { return intensities_.pixels; }
  // The background's indices and the tables, for a caller that presents them itself.
  const Bytes& secondary() const { return secondary_; }
  const ColourTables& tables() const { return tables_; }

private:
  Stamper stamper_;
  Bytes intensities_;
  Bytes secondary_;
  ColourTables tables_;
  Picture picture_;
};

} // namespace glowtable
