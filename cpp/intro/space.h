// The little geometry that the intro needs.
#pragma once

#include "core/maths.h"

#include <initializer_list>

namespace glowtable::intro {

// In pixels from the centre of the screen, with z towards the viewer.
struct Vector {
  double x = 0;
  double y = 0;
  double z = 0;

  Vector operator+(Vector other) const { return {x + other.x, y + other.y, z + other.z}; }
  Vector operator*(double scale) const { return {x * scale, y * scale, z * scale}; }
  Vector towards(Vector other, double amount) const { return *this * (1 - amount) + other * amount; }
};

struct Turn {
  double sine;
  double cosine;

  explicit Turn(double turns) : sine(sinTurns(turns)), cosine(cosTurns(turns)) {}

  void apply(double& first, double& second) const {
    const double turned = first * cosine - second * sine;
    second = first * sine + second * cosine;
    first = turned;
  }
};

// Where an object's three axes point.
struct Pose {
  Vector x;
  Vector y;
  Vector z;

  // The angles are in turns. `widening` stretches the object to suit a screen that is wider than it is tall.
  static Pose of(double roll, double yaw, double pitch, double widening) {
    Pose pose{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (Vector* axis : {&pose.x, &pose.y, &pose.z}) {
      Turn(roll).apply(axis->x, axis->y);
      Turn(yaw).apply(axis->x, axis->z);
      Turn(pitch).apply(axis->y, axis->z);
      axis->x *= widening;
    }
    return pose;
  }

  Vector operator()(Vector point) const { return x * point.x + y * point.y + z * point.z; }
};

// 1 at a distance of 0, falling smoothly to 0 at a distance of 1 either way.
constexpr double bump(double distance) {
  const double height = clampUnit(1 - distance * distance);
  return height * height;
}

} // namespace glowtable::intro
