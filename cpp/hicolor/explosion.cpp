// A cloud of lumpy spheres, sorted by depth. Each flies out, swells, cools from its rim inward and thins away.
#include "hicolor/explosion.h"

#include "core/cache.h"
#include "core/noise.h"

namespace glowtable {

namespace {

constexpr int kLight = 31;
constexpr int kSmoke = 32;
constexpr int kThickSmoke = 72;
constexpr int kSoot = 111;
constexpr int kPuffs = 30;
constexpr int kEmbers = 26;

// Column `column` of the stops at `index`.
int alongStops(std::span<const int> stops, std::size_t width, std::size_t column, int index) {
  const int* below = nullptr;
  const int* above = nullptr;
  for (std::size_t i = 0; i < stops.size(); i += width) {
    const int* stop = &stops[i];
    below = *stop <= index && (below == nullptr || *stop >= *below) ? stop : below;
    above = *stop > index && (above == nullptr || *stop < *above) ? stop : above;
  }
  if (below == nullptr || above == nullptr) {
    const int* only = below == nullptr ? above : below;
    return only == nullptr ? 0 : only[column];
  }
  return roundToInt(lerp(below[column], above[column], static_cast<double>(index - *below) / (*above - *below)));
}

// From -0.5 to 0.5.
double turbulence(int x, int y) {
  static const Surface<float> tile = [] {
    Surface<float> noise(128, 128);
    for (int i = 0; i < 128 * 128; ++i) {
      noise.pixels[i] = static_cast<float>(fractalNoise((i & 127) / 6.0, (i >> 7) / 6.0, 2, 3) - 0.5);
    }
    return noise;
  }();
  return tile.at(x & 127, y & 127);
}

// Rises quickly from 0 and settles towards 1.
double burst(double time, double pace) { return time * pace / (1 + time * pace); }

void drawLight(Bytes& sprite, double age) {
  const double flash = clampUnit(1 - age * 9);
  const double strength = std::max(flash, 0.62 * clampUnit(1 - age * 1.9));
  const double ring = 54 * std::sqrt(clampUnit(age * 5));
  for (int y = 0; y < kExplosionSide && strength > 0; ++y) {
    for (int x = 0; x < kExplosionSide; ++x) {
      const double distance = length(x - kGroundZero.x, (y - kGroundZero.y) * 1.3);
      const double falloff = clampUnit(1 - distance / 54);
      const double wave = clampUnit(1 - std::abs(distance - ring) / 3) * clampUnit(1 - age * 5);
      const int light = roundToInt(kLight * clampUnit(1.5 * strength * falloff * falloff + 0.9 * wave));
      sprite.at(x, y) = distance < 14 * flash ? 255 : light;
    }
  }
}

void drawPuff(Bytes& sprite, Surface<float>& depths, double age, int puff, int seed) {
  const auto random = [&](int which) { return randomUnit(puff, which, seed); };
  const double outward = std::sqrt((puff + 0.5) / kPuffs);
  const double direction = puff * 0.382 + 0.2 * random(0);
  const double flown = outward * (22 + 12 * random(1)) * burst(age, 14);
  const double centreX = kGroundZero.x + flown * cosTurns(direction) + 7 * age * age;
  const double centreY = kGroundZero.y + 0.72 * flown * sinTurns(direction) - age * (36 - 22 * outward);
  const double radius = (9 + 5 * random(2) + 3 * (1 - outward)) * (burst(age, 22) + 0.25 * age) + 1;
  const double warmth = 1.42 - age * (1.55 + 1.5 * outward + 0.9 * random(3));
  const double thickness = clampUnit((1 - age) * (1.5 + random(4)) - 0.1);
  const int left = static_cast<int>(centreX - 1.3 * radius);
  const int top = static_cast<int>(centreY - 1.3 * radius);
  const int side = static_cast<int>(2.6 * radius) + 2;
  for (int y = top; y < top + side; ++y) {
    for (int x = left; x < left + side; ++x) {
      const double across = (x - centreX) / radius;
      const double down = (y - centreY) / radius;
      const double lump = turbulence(x - left + puff * 37 % 80, y - top + puff * 23 % 60 + static_cast<int>(age * 24));
      const double inside = 1 - across * across - down * down + 1.1 * lump;
      if (inside <= 0 || !sprite.contains(x, y)) {
        continue;
      }
      const double bulge = std::sqrt(inside);
      const auto depth = static_cast<float>(bulge * radius + 16 * (1 - outward) + 1);
      if (depth <= depths.at(x, y)) {
        continue;
      }
      depths.at(x, y) = depth;
      const double heat = warmth + 0.55 * (bulge - 1) + 0.5 * lump + 0.12 * down;
      // Smoke is lit from the upper left, and blackest beside the flames.
      const double shadow = clampUnit(0.42 + 0.3 * across + 0.42 * down - 0.6 * lump + 0.9 * clampUnit(warmth + 0.45));
      const double smoke = lerp(kSmoke, lerp(kThickSmoke - 6, kSoot, shadow), clampUnit(thickness * (0.35 + bulge + 0.3 * lump)));
      sprite.at(x, y) = roundToInt(heat > 0 ? lerp(kSoot, 255, clampUnit(heat)) : smoke);
    }
  }
}

void drawEmbers(Bytes& sprite, double age, int seed) {
  for (int ember = 0; ember < kEmbers; ++ember) {
    const auto random = [&](int which) { return randomUnit(ember, which, seed + 100); };
    const double life = 0.3 + 0.4 * random(0);
    for (int trail = 5; trail >= 0 && age < life; --trail) {
      const double time = std::max(0.0, age - trail * 0.005);
      const double flown = (34 + 30 * random(1)) * burst(time, 7);
      const int x = roundToInt(kGroundZero.x + flown * cosTurns(random(2)));
      const int y = roundToInt(kGroundZero.y + 0.6 * flown * sinTurns(random(2)) - 120 * time * (life - time) / life);
      if (sprite.contains(x, y)) {
        sprite.at(x, y) = std::max(sprite.at(x, y), static_cast<std::uint8_t>(250 - 75 * age / life - 9 * trail));
      }
    }
  }
}

} // namespace

Effects effectsFrom(std::span<const int> colourStops, std::span<const int> mixStops) {
  Effects effects;
  for (int index = 0; index < 256; ++index) {
    for (int c = 0; c < 3; ++c) {
      effects[index].colour[c] = alongStops(colourStops, 4, c + 1, index);
    }
    effects[index].mix = alongStops(mixStops, 2, 1, index);
  }
  return effects;
}

const Bytes& explosionFrame(int frame, int seed) {
  static Cache<Bytes, 128> cache;
  return cache.get(seed * kExplosionFrames + frame, [=](Bytes& sprite) {
    const double age = (frame + 0.2) / kExplosionFrames;
    sprite = {kExplosionSide, kExplosionSide};
    Surface<float> depths(kExplosionSide, kExplosionSide);
    drawLight(sprite, age);
    for (int puff = 0; puff < kPuffs; ++puff) {
      drawPuff(sprite, depths, age, puff, seed);
    }
    drawEmbers(sprite, age, seed);
  });
}

} // namespace glowtable
