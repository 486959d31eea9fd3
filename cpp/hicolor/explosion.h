// Our explosion: an 8-bit animation and the effects that its indices stand for. None of it is reported.
#pragma once

#include "hicolor/tables.h"

#include <span>

namespace glowtable {

inline constexpr int kExplosionSide = 112;
inline constexpr int kTicksPerFrame = 3;
inline constexpr int kExplosionFrames = 40;
// The opening frames, before the fireball has swallowed the flash.
inline constexpr int kFlashFrames = 4;
inline constexpr int kExplosionTicks = kExplosionFrames * kTicksPerFrame;
// Where the blast meets the ground, within the sprite.
inline constexpr Point kGroundZero{56, 68};

// Index 0 is empty, 1 to 31 is light, 32 to 111 is smoke, thin to sooty, and 112 to 255 is fire, cool to white.
// Stops are index, r, g, b.
inline constexpr std::array kColourStops{0,   255, 160, 50,  31,  255, 236, 170, 32,  128, 122, 118,
                                         68,  142, 132, 122, 111, 26,  20,  22,  140, 150, 24,  8,
                                         176, 244, 96,  8,   216, 255, 200, 48,  255, 255, 255, 240};
// Stops are index, mix.
inline constexpr std::array kMixStops{0, 255, 31, 90, 32, 245, 68, 85, 111, 30, 176, 20, 255, 0};

// Joins the stops, in any order, with straight lines.
Effects effectsFrom(std::span<const int> colourStops, std::span<const int> mixStops);

inline Effects explosionEffects() { return effectsFrom(kColourStops, kMixStops); }

// One frame, from 0 to kExplosionFrames - 1, of the explosion that any seed gives.
Bytes explosionFrame(int frame, int seed);

} // namespace glowtable
