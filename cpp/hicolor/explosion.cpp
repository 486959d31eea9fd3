// A cloud of lumpy spheres, sorted by depth. Each flies out, swells, cools from its rim inward and thins away.
#include "hicolor/explosion.h"

#include "core/noise.h"

namespace glowtable {

namespace {

constexpr int kLight = 31;
constexpr int kSmoke = 32;
constexpr int kPaleSmoke = 68;
constexpr int kSoot = 111;
constexpr int kPuffs = 36;
constexpr int kPieces = 9;
constexpr int kTrail = 24;
constexpr int kEmbers = 40;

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

// From -0.5 to 0.5. The tile is a constant, which is too large to ship and so is worked out on first use.
double turbulence(int x, int y) {
  static const Surface<float> tile = [] {
    Surface<float> noise(128, 128);
    for (int i = 0; i < 128 * 128; ++i) {
      noise.pixels[i] = static_cast<float>(fractalNoise((i & 127) / 6.0, (i >> 7) / 6.0, 2, 3) - 0.5);
    }
    return noise;
  }();
  return tile.pixels[tile.offset(x & 127, y & 127)];
}

// Any int is a seed, so this wraps.
int seedAfter(int seed, unsigned steps) { return static_cast<int>(seed + steps); }

// Rises quickly from 0 and settles towards 1.
double burst(double time, double pace) { return time * pace / (1 + time * pace); }

// The flash with its rays, the shock wave, and the firelight on the ground.
void drawLight(Bytes& sprite, double age) {
  const double flash = clampUnit(1 - age * 7);
  const double strength = std::max(flash, 0.9 * clampUnit(1 - age * 1.8));
  const double ring = 52 * std::sqrt(clampUnit(age * 4.5));
  for (int y = 0; y < kExplosionSide && strength > 0; ++y) {
    for (int x = 0; x < kExplosionSide; ++x) {
      const double across = x - kGroundZero.x;
      const double down = (y - kGroundZero.y) * 1.3;
      const double distance = length(across, down) + 0.01;
      const double ray = clampUnit(
          0.5 + 1.7 * turbulence(roundToInt(64 + 34 * across / distance), roundToInt(64 + 34 * down / distance)));
      const double glare = flash * (15 + 32 * ray * ray) / distance;
      const double falloff = clampUnit(1 - distance / (50 + 9 * turbulence(x, y)));
      const double wave = clampUnit(1 - std::abs(distance - ring) / 3) * clampUnit(1 - age * 4.5) * (0.7 + ray);
      const double light = clampUnit(strength * falloff * falloff * (1.4 + glare) + wave);
      sprite.at(x, y) = roundToInt(glare > 1 ? lerp(222, 255, clampUnit(1.4 * (glare - 1))) : kLight * light);
    }
  }
}

struct Puff {
  double x;
  double y;
  double nearness;
  double radius;
  // Above 0 it burns; 1 is white.
  double warmth;
  // From 1 down to 0, when nothing is left.
  double thickness;
  // Which part of the turbulence gives it its lumps.
  Point pattern;
};

void drawPuff(Bytes& sprite, Surface<float>& depths, const Puff& puff) {
  const int left = static_cast<int>(kGroundZero.x + puff.x - 1.3 * puff.radius);
  const int top = static_cast<int>(kGroundZero.y + puff.y - 1.3 * puff.radius);
  const int side = puff.thickness > 0 ? static_cast<int>(2.6 * puff.radius) + 2 : 0;
  for (int y = top; y < top + side; ++y) {
    for (int x = left; x < left + side; ++x) {
      const double across = (x - kGroundZero.x - puff.x) / puff.radius;
      const double down = (y - kGroundZero.y - puff.y) / puff.radius;
      const double lump = turbulence(roundToInt(across * puff.radius) + puff.pattern.x,
                                     roundToInt(down * puff.radius) + puff.pattern.y);
      // Old smoke tears into wisps.
      const double inside = 0.3 + 0.7 * puff.thickness - across * across - down * down + (2 - puff.thickness) * lump;
      if (inside <= 0 || !sprite.contains(x, y)) {
        continue;
      }
      const double bulge = std::sqrt(inside);
      const auto depth = static_cast<float>(bulge * puff.radius + puff.nearness);
      const double heat = puff.warmth + 0.6 * (bulge - 1) + 0.6 * lump + 0.14 * down;
      // Smoke is lit from the upper left, and blackest beside the flames.
      const double shadow = clampUnit(0.36 + 0.36 * across + 0.5 * down - 0.7 * lump + clampUnit(heat + 0.62));
      const double cover = clampUnit(puff.thickness * (0.3 + 1.1 * bulge + 2 * clampUnit(puff.warmth)));
      const int index = roundToInt(heat > 0 ? lerp(kSoot, 255, clampUnit(heat))
                                            : lerp(kSmoke, lerp(kPaleSmoke, kSoot, shadow), cover));
      // Whatever is denser shows through thin smoke.
      const int front = depth > depths.at(x, y) ? index : sprite.at(x, y);
      sprite.at(x, y) = front < kPaleSmoke ? std::max<int>(index, sprite.at(x, y)) : front;
      depths.at(x, y) = std::max(depths.at(x, y), depth);
    }
  }
}

// The hot middle climbs into a mushroom's cap, while the rim stays behind as its stem and skirt.
void drawFireball(Bytes& sprite, Surface<float>& depths, double age, int seed) {
  for (int puff = 0; puff < kPuffs; ++puff) {
    const auto random = [&](int which) { return randomUnit(puff, which, seed); };
    const double outward = std::sqrt((puff + 0.5) / kPuffs);
    const double lift = 1 - smoothStep(0.66, 0.95, outward);
    const double direction = puff * 0.382 + 0.2 * random(0);
    const double flown = outward * (17 + 14 * random(1)) * (burst(age, 16) + age * (1.35 * lift - 0.75));
    drawPuff(sprite, depths,
             {.x = flown * cosTurns(direction) + 8 * age * age,
              .y = (0.7 - 0.2 * age) * flown * sinTurns(direction) - burst(age, 1) * (4 + lift * (98 - 56 * outward)),
              .nearness = 14 * (1 - outward) + 8 * age * lift + 4,
              .radius = (6.5 + 4 * random(2) + 3.5 * lift) * (burst(age, 22) + 0.2 * age) + 1,
              .warmth = 1.3 - 0.16 * outward - age * (1.55 + 1.3 * outward + 0.8 * random(3)),
              .thickness = clampUnit((0.9 + 0.1 * lift - age) * (2.2 + 1.6 * random(4))),
              .pattern = {24 + puff * 37 % 80, 24 + puff * 23 % 56 + static_cast<int>(age * 24)}});
  }
}

// Burning wreckage arcs away and leaves a trail of small puffs.
void drawWreckage(Bytes& sprite, Surface<float>& depths, double age, int seed) {
  for (int piece = 0; piece < kPieces; ++piece) {
    const double direction = (piece + 0.8 * randomUnit(piece, 0, seedAfter(seed, 50))) / kPieces;
    const double reach = 30 + 21 * randomUnit(piece, 1, seedAfter(seed, 50));
    for (int step = 6; step < kTrail; ++step) {
      const double along = static_cast<double>(step) / kTrail;
      const double since = age - along * along * (0.14 + 0.024 * (piece * 4 % kPieces));
      const double flown = reach * along;
      drawPuff(sprite, depths,
               {.x = flown * cosTurns(direction),
                .y = 0.8 * flown * sinTurns(direction) - 46 * along * (1 - along) - 6 * along - 14 * since,
                .nearness = 1,
                .radius = (1.3 - along) * (1 + 3.4 * randomUnit(piece, step, seed)) + 0.9 + 6 * since,
                .warmth = 1 - 8 * since,
                .thickness = since < 0 ? 0 : clampUnit(1.05 - 3 * since),
                .pattern = {step * 7, piece * 17}});
    }
  }
}

void drawEmbers(Bytes& sprite, double age, int seed) {
  for (int ember = 0; ember < kEmbers; ++ember) {
    const auto random = [&](int which) { return randomUnit(ember, which, seedAfter(seed, 100)); };
    const double life = 0.3 + 0.55 * random(0);
    for (int trail = 5; trail >= 0 && age < life; --trail) {
      const double time = std::max(0.0, age - trail * 0.005);
      const double flown = (24 + 36 * random(1)) * burst(time, 7);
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
  checkLength("the length of colourStops, with 4 numbers a stop,", colourStops.size(),
              (colourStops.size() + 3) / 4 * 4);
  checkLength("the length of mixStops, with 2 numbers a stop,", mixStops.size(), (mixStops.size() + 1) / 2 * 2);
  for (const std::span<const int> stops : {colourStops, mixStops}) {
    for (const int value : stops) {
      checkRange("each number of a stop", value, 0, 255);
    }
  }
  Effects effects;
  for (int index = 0; index < 256; ++index) {
    for (int c = 0; c < 3; ++c) {
      effects[index].colour[c] = alongStops(colourStops, 4, c + 1, index);
    }
    effects[index].mix = alongStops(mixStops, 2, 1, index);
  }
  return effects;
}

Bytes explosionFrame(int frame, int seed) {
  checkRange("frame", frame, 0, kExplosionFrames - 1);
  const double age = (frame + 0.2) / kExplosionFrames;
  Bytes sprite(kExplosionSide, kExplosionSide);
  Surface<float> depths(kExplosionSide, kExplosionSide);
  drawLight(sprite, age);
  drawFireball(sprite, depths, age, seed);
  drawWreckage(sprite, depths, age, seed);
  drawEmbers(sprite, age, seed);
  return sprite;
}

} // namespace glowtable
