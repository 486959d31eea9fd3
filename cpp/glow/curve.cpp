#include "glow/curve.h"

#include "core/maths.h"

namespace glowtable {

namespace {

void rotate(double& first, double& second, double turns) {
  const double sine = sinTurns(turns);
  const double cosine = cosTurns(turns);
  const double turned = first * cosine - second * sine;
  second = first * sine + second * cosine;
  first = turned;
}

Vector3 torusKnot(int around, int through, double tube, double turns) {
  const double radius = 1 - tube + tube * cosTurns(through * turns);
  return {radius * cosTurns(around * turns), radius * sinTurns(around * turns), tube * sinTurns(through * turns)};
}

Vector3 ring(int strand, double turns) {
  Vector3 point{0.56 * cosTurns(turns), 0.56 * sinTurns(turns), 0};
  rotate(point.y, point.z, 0.07);
  point.x += 0.44;
  rotate(point.x, point.y, strand / 3.0);
  return point;
}

// The point `turns` of the way round one strand. Curves have a radius of about 1.
Vector3 curvePoint(Curve curve, int strand, double turns) {
  switch (curve) {
  case Curve::Trefoil:
    return torusKnot(2, 3, 0.36, turns);
  case Curve::Rings:
    return ring(strand, turns);
  case Curve::Cinquefoil:
    return torusKnot(2, 5, 0.28, turns);
  case Curve::Lissajous:
    return {0.76 * sinTurns(2 * turns), 0.68 * sinTurns(3 * turns), 0.3 * cosTurns(5 * turns + 0.1)};
  case Curve::Coil:
    return torusKnot(1, 7, 0.22, turns);
  }
  return {};
}

// Finds points by distance along a strand. Even steps of `turns` would bunch stamps where the curve is slow.
class ArcLengthTable {
public:
  explicit ArcLengthTable(Curve curve) {
    Vector3 last = curvePoint(curve, 0, 0);
    for (int mark = 1; mark <= kMarks; ++mark) {
      const Vector3 next = curvePoint(curve, 0, static_cast<double>(mark) / kMarks);
      distances_[mark] = distances_[mark - 1] + length(length(next.x - last.x, next.y - last.y), next.z - last.z);
      last = next;
    }
  }

  double turnsAt(double share) const {
    const double distance = share * distances_.back();
    const auto* after = std::upper_bound(distances_.data(), distances_.data() + kMarks, distance);
    return (static_cast<double>(after - distances_.data()) - (*after - distance) / (*after - after[-1])) / kMarks;
  }

private:
  static constexpr int kMarks = 128;
  std::array<double, kMarks + 1> distances_{};
};

} // namespace

Projected Camera::project(Vector3 point) const {
  rotate(point.x, point.y, roll);
  rotate(point.x, point.z, yaw);
  rotate(point.y, point.z, pitch);
  const double nearness = kCameraDistance / (kCameraDistance - point.z);
  const double x = width * (0.5 + 0.37 * point.x * nearness);
  const double y = height * (0.5 + 0.41 * point.y * nearness);
  return {x, y, nearness};
}

Stamp stampAt(Projected point, int size) {
  // Squaring exaggerates perspective, so that depth reads at a glance.
  const int scaled = std::clamp(roundToInt(size * (point.nearness * point.nearness)), 1, kMaxStampSize);
  return {roundToInt(point.x - scaled / 2.0), roundToInt(point.y - scaled / 2.0), scaled};
}

std::vector<Stamp> stampsAlong(Curve curve, const Camera& camera, Stamping stamping) {
  checkChoice("curve", curve, kCurveNames);
  checkRange("count", stamping.count, 0, 1 << 24);
  checkStampSize(stamping.size);
  std::vector<Stamp> stamps(stamping.count);
  const int strands = strandCount(curve);
  const ArcLengthTable arcLengths(curve);
  for (int i = 0; i < stamping.count; ++i) {
    const double along = static_cast<double>(i * strands) / stamping.count;
    const Projected point =
        camera.project(curvePoint(curve, static_cast<int>(along), arcLengths.turnsAt(fraction(along))));
    stamps[i] = stampAt({point.x, point.y, stamping.sizeByDepth ? point.nearness : 1}, stamping.size);
  }
  return stamps;
}

} // namespace glowtable
