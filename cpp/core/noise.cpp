#include "core/noise.h"

#include "core/maths.h"

namespace glowtable {

namespace {

double smoothNoise(double x, double y, int seed) {
  const int column = static_cast<int>(std::floor(x));
  const int row = static_cast<int>(std::floor(y));
  const double across = smoothStep(0, 1, x - column);
  return lerp(lerp(randomUnit(column, row, seed), randomUnit(column + 1, row, seed), across),
              lerp(randomUnit(column, row + 1, seed), randomUnit(column + 1, row + 1, seed), across),
              smoothStep(0, 1, y - row));
}

} // namespace

std::uint32_t hash(int x, int y, int seed) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U +
                       static_cast<std::uint32_t>(seed) * 0xC2B2AE3DU;
  bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
  bits = (bits ^ (bits >> 15)) * 0x846CA68BU;
  return bits ^ (bits >> 16);
}

double randomUnit(int x, int y, int seed) { return hash(x, y, seed) / 4294967296.0; }

double fractalNoise(double x, double y, int octaves, int seed) {
  double sum = 0;
  double weights = 0;
  for (int octave = 0; octave < octaves; ++octave) {
    const double scale = 1 << octave;
    sum += smoothNoise(x * scale, y * scale, seed + octave) / scale;
    weights += 1 / scale;
  }
  return sum / weights;
}

} // namespace glowtable
