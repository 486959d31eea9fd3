#include "figures/shared/blend_report.h"

#include "figures/shared/cache.h"
#include "figures/shared/ground.h"

namespace glowtable {

Screen groundFor(const Params& params, Format format) {
  static Cache<Screen, 2 * kFormats.size()> cache;
  const Assets& assets = params.assets();
  return cache.get(keyOf(assets.ground) + static_cast<int>(format),
                   [&](Screen& ground) { ground = toScreen(groundPicture(assets), layoutOf(format)); });
}

int traceBlend(const Blender& blender, int screen, int spritePixel, Json& json) {
  const Effect effect = blender.effects[spritePixel];
  const EffectEntry entry = blender.palette[spritePixel];
  const BlendSteps steps = blender.steps(screen, spritePixel);
  json.word("format", kFormatNames[blender.format - kFormats.data()]).integer("entry", spritePixel);
  json.integer("screen", screen).integers("colour", effect.colour).integer("mix", effect.mix);
  json.integer("alphaInt", effect.alphaInt()).integer("alphaValue", entry.alphaValue).integer("masked", steps.masked);
  json.integer("index", steps.index).integer("alphaRemap", steps.remapped).integer("addColour", entry.addColour);
  json.integer("result", steps.result);
  return steps.result;
}

void traceError(const PixelFormat& format, int pixel, const Levels& exact, Json& json) {
  const Levels levels = levelsOf(format, pixel);
  json.colour("levels", RealColour{levels[0], levels[1], levels[2]})
      .colour("exact", RealColour{exact[0], exact[1], exact[2]});
  json.colour("error", RealColour{levels[0] - exact[0], levels[1] - exact[1], levels[2] - exact[2]});
}

void measureErrors(const ErrorTally& tally, Json& json) {
  const int channels = std::max(1, 3 * tally.pixels);
  json.integer("blended", tally.pixels)
      .real("meanError", tally.sum / channels)
      .real("meanSize", tally.absoluteSum / channels);
  json.real("lowestError", tally.lowest).real("highestError", tally.highest);
}

} // namespace glowtable
