// Closed 3D curves and the camera that turns their points into stamps. All of this is ours;
// what is reported is one stamp for each projected point, larger when nearer.
#pragma once

#include "glow/stamp.h"

#include <array>
#include <vector>

namespace glowtable {

enum class Curve : std::uint8_t { Trefoil, Rings, Cinquefoil, Lissajous, Coil };
inline constexpr std::array kCurveNames{"trefoil", "rings", "cinquefoil", "lissajous", "coil"};

// How many separate closed curves share the stamps.
constexpr int strandCount(Curve curve) { return curve == Curve::Rings ? 3 : 1; }

struct Vector3 {
  double x = 0;
  double y = 0;
  double z = 0;
};

struct Projected {
  double x = 0;
  double y = 0;
  // 1 at the curve's centre, and more when nearer.
  double nearness = 1;
};

// From the eye to the centre of a curve, whose radius is about 1. z grows towards the eye.
inline constexpr double kCameraDistance = 2.8;

struct Camera {
  int width = kScreenWidth;
  int height = kScreenHeight;
  // In turns.
  double yaw = 0;
  double pitch = 0;
  double roll = 0;

  Projected project(Vector3 point) const;
};

// `size` is for the depth of the curve's centre.
Stamp stampAt(Projected point, int size);

struct Stamping {
  int count = 0;
  // In pixels, at the depth of the curve's centre.
  int size = 0;
  bool sizeByDepth = true;
};

std::vector<Stamp> stampsAlong(Curve curve, const Camera& camera, Stamping stamping);

} // namespace glowtable
