// What the hicolor figures share: their ground, and how they write a blend's steps and errors.
#pragma once

#include "figures/shared/cached.h"
#include "figures/shared/json.h"
#include "figures/shared/params.h"
#include "hicolor/exact.h"

namespace glowtable {

inline constexpr Param kFormatParam = choiceParam("format", kFormatNames);

// The landscape, or the reader's ground, as 16-bit pixels.
Screen groundFor(const Params& params, Format format);

// Writes the columns of the worked table in docs/arithmetic.md as members of an open object. Returns the result.
int traceBlend(const Blender& blender, int screen, int spritePixel, Json& json);
// Writes the pixel's `levels`, the `exact` ones and the `error` between them.
void traceError(const PixelFormat& format, int pixel, const Levels& exact, Json& json);
void measureErrors(const ErrorTally& tally, Json& json);

} // namespace glowtable
