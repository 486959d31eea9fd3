// Repeatable randomness: every value is a function of its arguments alone.
#pragma once

#include <cstdint>

namespace glowtable {

std::uint32_t hash(int x, int y, int seed);
// From 0 up to, but not including, 1.
double randomUnit(int x, int y, int seed);
// Smooth noise from 0 to 1 with features one unit wide; each further octave adds finer ones.
double fractalNoise(double x, double y, int octaves, int seed);

} // namespace glowtable
