// Explosions over the landscape: the table blend, wiped against the exact one.
#include "figures/shared/blasts.h"
#include "figures/shared/blend_report.h"
#include "figures/shared/figure.h"

namespace glowtable {

namespace {

constexpr std::array kZeroNames{"skipped", "blended"};
constexpr std::array kParams{
    tickParam(kBlastLoopLength, kDefaultBlastTick),
    listParam("blasts", kBlastFields, 0, 12, kDefaultBlasts),
    integerParam("stack", 1, 6, 1),
    choiceParam("zero", kZeroNames),
    integerParam("wipe", 0, kScreenWidth, kScreenWidth / 2),
    kFormatParam,
};

class Explosion final : public Figure {
public:
  explicit Explosion(const Params& params)
      : wipe_(params.integer("wipe")), skipZero_(!params.isOn("zero")),
        blender_(cachedBlender(params.choice<Format>("format"), explosionEffects())),
        ground_(groundFor(params, params.choice<Format>("format"))), screen_(ground_),
        exact_(ground_, *blender_.format),
        sprites_(spritesAt(params.integer("tick"), params.list("blasts"), params.integer("stack"))) {
    for (const auto [sprite, corner] : sprites_) {
      blender_.blit(screen_, *sprite, corner, skipZero_);
      exact_.blit(*sprite, corner, blender_.effects, skipZero_);
    }
    errors_ = exact_.errorMap(screen_, tally_);
  }

  void draw(Panes& panes) const override {
    Screen shown = exact_.rounded();
    for (int y = 0; y < shown.height; ++y) {
      std::copy_n(&screen_.at(0, y), wipe_, &shown.at(0, y));
    }
    panes.add("picture", toPicture(shown, *blender_.format));
    panes.add("error", Picture{errors_});
  }

  void trace(const Probe& probe, Json& json) const override {
    int screen = ground_.at(probe);
    json.word("blend", probe.isIn("picture") && probe.x >= wipe_ ? "exact" : "table")
        .integer("screen", screen)
        .array("sprites");
    for (const auto [sprite, corner] : sprites_) {
      forEachSpritePixel(*sprite, {corner.x - probe.x, corner.y - probe.y}, {1, 1}, skipZero_,
                         [&](int, int, int entry) {
                           screen = traceBlend(blender_, screen, entry, json.object());
                           json.end();
                         });
    }
    traceError(*blender_.format, screen, exact_.at(probe), json.end().integer("result", screen));
  }

  void measure(Json& json) const override {
    measureErrors(tally_, json.integer("sprites", static_cast<int>(sprites_.size())).integers("shades", kErrorShades));
  }

  void kernelInputs(Json& json) const override {
    const auto [red, green, blue] = blender_.format->channels;
    json.integers("shifts", std::array{red.shift, green.shift, blue.shift});
    json.integers("bits", std::array{red.bits, green.bits, blue.bits})
        .integers("alphaBits", blender_.format->alphaBits);
    json.integer("mask", blender_.mask).integer("skipZero", skipZero_ ? 1 : 0);
    json.integers("ground", ground_.pixels).integer("side", kExplosionSide).array("effects");
    for (const Effect& effect : blender_.effects) {
      json.integers(nullptr, std::array{effect.colour[0], effect.colour[1], effect.colour[2], effect.mix});
    }
    json.end().array("sprites");
    for (const auto [sprite, corner] : sprites_) {
      json.object().integer("left", corner.x).integer("top", corner.y).integers("pixels", sprite->pixels).end();
    }
    json.end();
  }

private:
  int wipe_;
  bool skipZero_;
  Blender blender_;
  Screen ground_;
  Screen screen_;
  ExactScreen exact_;
  std::vector<PlacedSprite> sprites_;
  ErrorTally tally_;
  Picture errors_;
};

const Registered<Explosion> kFigure("explosion", kParams);

} // namespace

} // namespace glowtable
