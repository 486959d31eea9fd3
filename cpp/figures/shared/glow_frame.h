// The glow pipeline from stamps to colours, with every stage kept so that figures can show and trace it.
#pragma once

#include "figures/shared/assets.h"
#include "figures/shared/cached.h"
#include "figures/shared/json.h"
#include "figures/shared/params.h"
#include "glow/curve.h"
#include "glow/present.h"
#include "glow/stamp.h"

#include <vector>

namespace glowtable {

// Stamps added into a foreground buffer.
struct Foreground {
  Texture texture{};
  std::vector<Stamp> stamps;
  Bytes intensities;

  Foreground(int width, int height, const Texture& footprint, std::vector<Stamp> squares);

  // Writes `stamps` and `a`, by watching the reference kernel draw this one pixel.
  void trace(Point pixel, Json& json) const;
  // Writes how many pixels are `lit` and `saturated`, and the `brightest` value.
  void measure(Json& json) const;
  // Draws the edges of every `every`th stamp.
  void outline(Picture& picture, int every, Rgba colour) const;
};

Texture withOwnFootprint(Texture ours, int peak, const Assets& assets);

Bytes bytesOf(const Texture& texture);
// Writes a texel's `offset` and its value, `texel`.
void traceTexel(const Texture& texture, Point texel, Json& json);

// Writes `b`, `address`, `index` and the palette's `colour`.
void traceSelection(int a, int b, const ColourTables& tables, Json& json);

// Writes a GlowInputs of web/engine/kernel-inputs.ts.
void writeGlowInputs(const Foreground& foreground, const Bytes& secondary, const ColourTables& tables, Json& json,
                     std::span<const Rgba> pictureColours = {});

// The 64 rows of the table that a stamp can reach, each cell in its colour.
Picture rowsInUse(const ColourTables& tables);
inline constexpr int kPaletteColumns = 32;
Picture entriesOf(const Palette& palette);

// The settings of `scene`. Other figures take it apart, so they start from the same ones.
struct SceneSettings {
  static constexpr int kLoopLength = 960;

  Curve curve = Curve::Trefoil;
  Stamping stamping{.count = 520, .size = 34};
  Footprint footprint{Profile::Spike, 9};
  Background background = Background::Star;
  Mix mix{};
  int tick = 0;
  // In degrees.
  int yaw = 5;
  int pitch = 20;
  // In place of `background`.
  const Picture* picture = nullptr;

  Camera camera() const;
};

inline constexpr Param kPaletteParam = choiceParam("palette", kSchemeNames);
inline constexpr Param kBackgroundParam = choiceParam("background", kBackgroundNames);
inline constexpr Param kSoftnessParam = integerParam("softness", 0, 100, Footprint{}.softness);
inline constexpr Param kShineParam = integerParam("shine", 0, 100, Mix{}.shine);
inline constexpr Param kYawParam = integerParam("yaw", 0, 359, SceneSettings{}.yaw);
inline constexpr Param kPitchParam = integerParam("pitch", -90, 90, SceneSettings{}.pitch);

struct GlowFrame {
  Foreground foreground;
  Bytes secondary;
  // Empty, unless `secondary` holds a picture's indices.
  std::vector<Rgba> pictureColours;
  // Cached, and good for as long as this frame.
  const ColourTables* tables = nullptr;

  explicit GlowFrame(const SceneSettings& settings, const Assets& assets = {});

  Bytes indices() const { return selectIndices(foreground.intensities, secondary, tables->lookup); }
  Picture picture() const { return present(foreground.intensities, secondary, *tables); }
  void trace(Point pixel, Json& json) const;
};

} // namespace glowtable
