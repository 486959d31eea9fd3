// Points in space through the camera that draws the curves, each to one stamp.
#include "figures/shared/figure.h"
#include "figures/shared/glow_frame.h"
#include "figures/shared/shading.h"

namespace glowtable {

namespace {

constexpr int kWidth = 128;
constexpr int kSize = 24;
// The points stand a little to either side, so that one never hides the other.
constexpr double kAside = 0.2;

// In hundredths of the curves' radius: how far from the eye, and how far above it.
constexpr std::array kPointFields{Field{"distance", 160, 460}, Field{"height", -60, 60}};
constexpr std::array kDefaultPoints{180, 44, 420, 44};
constexpr std::array kParams{
    listParam("points", kPointFields, 2, 2, kDefaultPoints),
    kShadeParam,
};

std::vector<Projected> projected(std::span<const int> points) {
  std::vector<Projected> all;
  for (std::size_t i = 0; i < points.size(); i += kPointFields.size()) {
    const Vector3 point{i == 0 ? -kAside : kAside, -points[i + 1] / 100.0, kCameraDistance - points[i] / 100.0};
    all.push_back(Camera{.width = kWidth}.project(point));
  }
  return all;
}

class Projection final : public Figure {
public:
  explicit Projection(const Params& params)
      : shade_(params.choice<Shade>("shade")), points_(projected(params.list("points"))),
        foreground_(kWidth, kScreenHeight, Footprint{.peak = 56}.texture(),
                    {stampAt(points_[0], kSize), stampAt(points_[1], kSize)}) {}

  void draw(Panes& panes) const override { panes.add("screen", shaded(foreground_.intensities, shade_)); }

  void trace(const Probe& probe, Json& json) const override { foreground_.trace(probe, json); }

  void measure(Json& json) const override {
    json.real("cameraDistance", kCameraDistance).integer("size", kSize).array("points");
    for (std::size_t i = 0; i < points_.size(); ++i) {
      json.object().real("nearness", points_[i].nearness).real("x", points_[i].x).real("y", points_[i].y);
      json.integer("size", foreground_.stamps[i].size).end();
    }
    json.end();
  }

private:
  Shade shade_;
  std::vector<Projected> points_;
  Foreground foreground_;
};

const Registered<Projection> kFigure("projection", kParams);

} // namespace

} // namespace glowtable
