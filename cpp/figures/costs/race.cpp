// Five ways to blend one sprite. A frame holds their pictures and errors; the page times `rehearse`.
#include "figures/shared/blend_report.h"
#include "figures/shared/figure.h"
#include "hicolor/explosion.h"
#include "hicolor/methods.h"

namespace glowtable {

namespace {

constexpr Point kCorner{40, 70};

constexpr std::array kParams{
    integerParam("frame", 0, kExplosionFrames - 1, 15),
    kFormatParam,
};

class Race final : public Figure {
public:
  explicit Race(const Params& params)
      : methods_(cachedBlender(params.choice<Format>("format"), explosionEffects())),
        sprite_(cachedExplosion(params.integer("frame"), 1)),
        ground_(groundFor(params, params.choice<Format>("format")).crop(kCorner, kExplosionSide, kExplosionSide)),
        exact_(ground_, format()) {
    exact_.blit(sprite_, {}, methods_.table().effects, false);
  }

  void draw(Panes& panes) const override {
    for (std::size_t method = 0; method < kMethodNames.size(); ++method) {
      panes.add(kMethodNames[method], toPicture(blended(method), format()));
    }
  }

  void trace(const Probe& probe, Json& json) const override {
    json.integer("entry", sprite_.at(probe)).integer("screen", ground_.at(probe)).array("sprites");
    traceBlend(methods_.table(), ground_.at(probe), sprite_.at(probe), json.object());
    json.end().end();
    for (std::size_t method = 0; method < kMethodNames.size(); ++method) {
      const int result = blended(method).at(probe);
      traceError(format(), result, exact_.at(probe), json.object(kMethodNames[method]));
      json.end();
      if (probe.isIn(kMethodNames[method])) {
        traceError(format(), result, exact_.at(probe), json.integer("result", result));
      }
    }
  }

  void measure(Json& json) const override {
    // A game skips the sprite's empty pixels, where only the note's table has any error.
    ExactScreen drawn(ground_, format());
    drawn.blit(sprite_, {}, methods_.table().effects, true);
    for (std::size_t method = 0; method < kMethodNames.size(); ++method) {
      ErrorTally tally;
      drawn.errorMap(blended(method), tally);
      measureErrors(tally, json.object(kMethodNames[method]));
      json.end();
    }
  }

  int rehearse(int method, int times) const override {
    Screen screen = ground_;
    for (int time = 0; time < times; ++time) {
      // Fresh ground each time, or the pixels would settle and the table be read in only a few places.
      std::copy(ground_.pixels.begin(), ground_.pixels.end(), screen.pixels.begin());
      methods_.blend(static_cast<Method>(method), screen.pixels, sprite_.pixels);
    }
    return screen.at(kGroundZero);
  }

private:
  const PixelFormat& format() const { return *methods_.table().format; }
  Screen blended(std::size_t method) const {
    Screen screen = ground_;
    methods_.blend(static_cast<Method>(method), screen.pixels, sprite_.pixels);
    return screen;
  }

  BlendMethods methods_;
  Bytes sprite_;
  Screen ground_;
  ExactScreen exact_;
};

const Registered<Race> kFigure("race", kParams);

} // namespace

} // namespace glowtable
