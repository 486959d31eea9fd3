// Threads that start together, each with objects of its own, under the thread sanitizer. They must all draw the same.
#include "glow/background.h"
#include "glow/glow.h"
#include "glow/ideal.h"
#include "hicolor/landscape.h"
#include "hicolor/screen.h"
#include "hicolor/stolen.h"

#include <latch>
#include <thread>

using namespace glowtable;

namespace {

std::vector<int> drawEverything() {
  const std::array stamps{Stamp{3, 3, 40}, Stamp{20, -5, 31}};
  const Picture ground = landscape().crop({}, 64, 48);
  Glow glow({.width = 64, .height = 48, .background = ground.pixels});
  HicolorScreen screen({.width = 64, .height = 48});
  glow.stamp(stamps);
  screen.load(glow.present());
  screen.blit(screen.explosion(10, 1), -20, -30);
  Blender(Format::Rgb565, explosionEffects()).blend(screen.pixels(), glow.intensities());

  std::vector<int> results(screen.pixels().begin(), screen.pixels().end());
  results.push_back(tablesFor({}).lookup[0x2080]);
  results.push_back(drawBackground(Background::Star, 9).at(99, 99));
  results.push_back(Ranking(Weighting::Equal).choices[5]);
  results.push_back(static_cast<int>(idealIntensities({}, stamps, {}, {32, 32}, {}).at(20, 20)));
  return results;
}

} // namespace

int main() {
  std::array<std::vector<int>, 4> results;
  std::latch start(results.size());
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (std::vector<int>& result : results) {
    threads.emplace_back([&start, &result] {
      start.arrive_and_wait();
      result = drawEverything();
    });
  }
  for (std::thread& thread : threads) {
    thread.join();
  }
  return std::ranges::count(results, drawEverything()) == std::ssize(results) ? 0 : 1;
}
