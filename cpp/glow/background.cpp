#include "glow/background.h"

namespace glowtable {

WaveField::WaveField(Background background)
    : shape_(chosen("background", background, std::array{star, plasma, spiral, checks})) {
  for (int phase = 0; phase < 256; ++phase) {
    crests_[phase] = crestAt(phase);
  }
  for (int y = 0; y < kScreenHeight; ++y) {
    for (int x = 0; x < kScreenWidth; ++x) {
      waves_.at(x, y) = waveAt(x + 0.5, y + 0.5);
    }
  }
}

WaveBytes WaveField::waveAt(double x, double y) const {
  return quantiseWave(shape_(x - kScreenWidth / 2.0, y - kScreenHeight / 2.0));
}

Bytes WaveField::draw(int drift) const {
  const int shift = driftOf(shape_, drift & 255);
  Bytes buffer(kScreenWidth, kScreenHeight);
  std::uint8_t* pixel = buffer.pixels.data();
#pragma GCC unroll 4
  for (const WaveBytes wave : waves_.pixels) {
    *pixel++ = waveLevel(crests_.data(), wave, shift);
  }
  return buffer;
}

std::uint8_t WaveField::at(double x, double y) const { return waveLevel(crests_.data(), waveAt(x, y), 0); }

} // namespace glowtable
