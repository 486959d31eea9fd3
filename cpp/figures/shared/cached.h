// The library makes each of these afresh, which takes milliseconds. Figures want the same ones frame after frame, and
// run on one thread, so they keep them. A reference is good for the frame that asked for it.
#pragma once

#include "glow/background.h"
#include "glow/lookup.h"
#include "hicolor/blend.h"

namespace glowtable {

// With a `palette` of red, green and blue bytes, none is fitted. Entries past its end are black, and never selected.
const ColourTables& cachedTables(const Mix& mix, std::span<const std::uint8_t> palette = {});
const WaveField& cachedWaves(Background background);

Blender cachedBlender(Format format, const Effects& effects);
const Bytes& cachedExplosion(int frame, int seed);
const Picture& cachedLandscape();

} // namespace glowtable
