// From a few stamps to a ridge, beside a plain line through the same points.
#include "figures/shared/figure.h"
#include "figures/shared/glow_frame.h"
#include "figures/shared/shading.h"

namespace glowtable {

namespace {

constexpr int kPeak = 22;
constexpr int kLineWidth = 7;
constexpr int kLineIntensity = 40;

constexpr std::array kParams{
    integerParam("stamps", 3, 240, 80),
    switchParam("depth", true),
    switchParam("outlines", false),
    integerParam("size", 4, 48, 24),
    choiceParam("curve", kCurveNames),
    kYawParam,
    kPitchParam,
    kShadeParam,
};

std::vector<Stamp> stampsFrom(const Params& params, bool sizeByDepth) {
  return stampsAlong(params.choice<Curve>("curve"),
                     {.yaw = params.integer("yaw") / 360.0, .pitch = params.integer("pitch") / 360.0},
                     {params.integer("stamps"), params.integer("size"), sizeByDepth});
}

// Drags a hard round pen from each stamp's centre to the next one's on the same strand.
Bytes thickLine(std::span<const Stamp> stamps, int strands) {
  const int count = static_cast<int>(stamps.size());
  const auto strandOf = [&](int i) { return i * strands / count; };
  std::vector<Stamp> pens;
  for (int i = 0, first = 0; i < count; ++i) {
    const bool closes = strandOf(i + 1) != strandOf(i);
    const Stamp from = stamps[i];
    const Stamp to = stamps[closes ? first : i + 1];
    first = closes ? i + 1 : first;
    const int steps = 1 + roundToInt(length(to.left - from.left, to.top - from.top));
    for (int step = 0; step < steps; ++step) {
      const double along = static_cast<double>(step) / steps;
      const double inset = (lerp(from.size, to.size, along) - kLineWidth) / 2;
      pens.push_back({roundToInt(lerp(from.left, to.left, along) + inset),
                      roundToInt(lerp(from.top, to.top, along) + inset), kLineWidth});
    }
  }
  Bytes line = accumulate(kScreenWidth, kScreenHeight, Footprint{.softness = 0}.texture(), pens);
  for (std::uint8_t& pixel : line.pixels) {
    pixel = pixel == 0 ? 0 : kLineIntensity;
  }
  return line;
}

class CurveFigure final : public Figure {
public:
  explicit CurveFigure(const Params& params)
      : shade_(params.choice<Shade>("shade")), outlines_(params.isOn("outlines")),
        foreground_(kScreenWidth, kScreenHeight, Footprint{.peak = kPeak}.texture(),
                    stampsFrom(params, params.isOn("depth"))),
        flat_(kScreenWidth, kScreenHeight, foreground_.texture, stampsFrom(params, false)),
        line_(thickLine(foreground_.stamps, strandCount(params.choice<Curve>("curve")))) {}

  void draw(Panes& panes) const override {
    Picture glow = shaded(foreground_.intensities, shade_);
    if (outlines_) {
      foreground_.outline(glow, 1, kMarker);
    }
    panes.add("glow", std::move(glow));
    panes.add("line", shaded(line_, shade_));
    panes.add("flat", shaded(flat_.intensities, shade_));
  }

  void trace(const Probe& probe, Json& json) const override {
    (probe.isIn("flat") ? flat_ : foreground_).trace(probe, json);
    json.integer("line", line_.at(probe));
  }

  void measure(Json& json) const override {
    int smallest = kMaxStampSize;
    int largest = 0;
    for (const Stamp& stamp : foreground_.stamps) {
      smallest = std::min(smallest, stamp.size);
      largest = std::max(largest, stamp.size);
    }
    foreground_.measure(json);
    json.integer("smallest", smallest).integer("largest", largest).integer("peak", kPeak);
  }

private:
  Shade shade_;
  bool outlines_;
  Foreground foreground_;
  Foreground flat_;
  Bytes line_;
};

const Registered<CurveFigure> kFigure("curve", kParams);

} // namespace

} // namespace glowtable
