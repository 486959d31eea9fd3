// The fastest native libraries on the benchmark's own work. Reads run.js's inputs, and prints median milliseconds.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <pixman.h>
#include <vector>

namespace {

constexpr int kWidth = 320;
constexpr int kHeight = 200;
constexpr std::size_t kPixels = 64000;
constexpr int kLargestStamp = 48;

struct Inputs {
  alignas(4) std::array<std::uint8_t, 1024> texture;
  std::array<std::array<std::int32_t, 3>, 4096> stamps;
  std::array<std::uint8_t, kPixels> accumulated;
  std::array<std::array<std::uint8_t, 4>, 256> effects;
  std::array<std::uint16_t, kPixels> screen;
  std::array<std::uint8_t, kPixels> sprite;
};

template <class Work> double medianTime(Work work) {
  std::array<double, 21> times{};
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    int calls = 0;
    for (; time < 10; ++calls) {
      work();
      time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    time /= calls;
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

// Sampled as docs/arithmetic.md has it.
void scaleTo(pixman_image_t* texture, int size) {
  const pixman_fixed_t step = (32 << 16) / size;
  const pixman_fixed_t shift = 1 - (step & 1);
  const pixman_transform_t transform{{{step, 0, shift}, {0, step, shift}, {0, 0, pixman_fixed_1}}};
  pixman_image_set_transform(texture, &transform);
}

// Returns 0 if its bytes are not the engine's.
double timePixman(Inputs& inputs, bool scalesOnce) {
  auto* texture =
      pixman_image_create_bits(PIXMAN_a8, 32, 32, reinterpret_cast<std::uint32_t*>(inputs.texture.data()), 32);
  std::vector<std::uint32_t> words(kPixels / 4);
  auto* bytes = reinterpret_cast<std::uint8_t*>(words.data());
  auto* screen = pixman_image_create_bits(PIXMAN_a8, kWidth, kHeight, words.data(), kWidth);
  std::array<pixman_image_t*, kLargestStamp + 1> scaled{};
  for (int size = 1; size <= kLargestStamp; ++size) {
    scaled[size] = pixman_image_create_bits(PIXMAN_a8, size, size, nullptr, 0);
    scaleTo(texture, size);
    pixman_image_composite32(PIXMAN_OP_SRC, texture, nullptr, scaled[size], 0, 0, 0, 0, 0, 0, size, size);
  }
  const double time = medianTime([&] {
    std::ranges::fill(words, 0);
    for (const auto [left, top, size] : inputs.stamps) {
      if (!scalesOnce) {
        scaleTo(texture, size);
      }
      auto* source = scalesOnce ? scaled[size] : texture;
      pixman_image_composite32(PIXMAN_OP_ADD, source, nullptr, screen, 0, 0, 0, 0, left, top, size, size);
    }
    std::transform(bytes, bytes + kPixels, bytes, [](std::uint8_t sum) { return std::min<std::uint8_t>(sum, 63); });
  });
  return std::equal(bytes, bytes + kPixels, inputs.accumulated.begin()) ? time : 0;
}

// SDL has no palette of effects, so the sprite is widened to 32 bits beforehand.
double timeSdl(Inputs& inputs) {
  std::vector<std::uint32_t> argb;
  for (const std::uint8_t entry : inputs.sprite) {
    const auto [r, g, b, mix] = inputs.effects[entry];
    argb.push_back((255U - mix) << 24 | r << 16 | g << 8 | b);
  }
  auto* sprite =
      SDL_CreateRGBSurfaceWithFormatFrom(argb.data(), kWidth, kHeight, 32, 4 * kWidth, SDL_PIXELFORMAT_ARGB8888);
  auto* screen =
      SDL_CreateRGBSurfaceWithFormatFrom(inputs.screen.data(), kWidth, kHeight, 16, 2 * kWidth, SDL_PIXELFORMAT_RGB565);
  SDL_SetSurfaceBlendMode(sprite, SDL_BLENDMODE_BLEND);
  const auto blend = [&] { return SDL_BlitSurface(sprite, nullptr, screen, nullptr); };
  return blend() == 0 ? medianTime(blend) : 0;
}

} // namespace

int main(int argc, char** argv) {
  static Inputs inputs;
  if (argc != 2 || !std::ifstream(argv[1], std::ios::binary).read(reinterpret_cast<char*>(&inputs), sizeof inputs)) {
    return 1;
  }
  std::cout << timePixman(inputs, false) << ' ' << timePixman(inputs, true) << ' ' << timeSdl(inputs) << '\n';
}
