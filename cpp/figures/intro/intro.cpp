// The opening: the glow pipeline, put to work as an intro would.
#include "figures/shared/figure.h"
#include "figures/shared/glow_frame.h"
#include "intro/brush.h"
#include "intro/choreography.h"
#include "intro/colours.h"
#include "intro/cues.h"
#include "intro/star.h"

namespace glowtable {

namespace {

constexpr std::array kParams{tickParam(intro::kLoopTicks, intro::kPosterTick), kYawParam, kPitchParam};

double secondsOf(const Params& params) { return params.integer("tick") / 60.0; }

// How far the reader has turned the camera from its default, in turns.
double turned(const Params& params, const Param& angle) { return (params.integer(angle.key) - angle.initial) / 360.0; }

class Intro final : public Figure {
public:
  explicit Intro(const Params& params)
      : foreground_(kScreenWidth, kScreenHeight, intro::footprint(),
                    intro::stampsAt(secondsOf(params), turned(params, kYawParam), turned(params, kPitchParam))),
        secondary_(intro::drawStar(secondsOf(params))) {}

  void draw(Panes& panes) const override {
    panes.add("picture", present(foreground_.intensities, secondary_, intro::colourTables()));
  }

  void trace(const Probe& probe, Json& json) const override {
    foreground_.trace(probe, json);
    traceSelection(foreground_.intensities.at(probe), secondary_.at(probe), intro::colourTables(), json);
  }

  void measure(Json& json) const override {
    foreground_.measure(json);
    json.integer("stamps", static_cast<int>(foreground_.stamps.size()));
  }

  void kernelInputs(Json& json) const override {
    writeGlowInputs(foreground_, secondary_, intro::colourTables(), json);
  }

private:
  Foreground foreground_;
  Bytes secondary_;
};

const Registered<Intro> kFigure("intro", kParams);

} // namespace

} // namespace glowtable
