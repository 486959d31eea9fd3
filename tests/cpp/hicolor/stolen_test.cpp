#include "core/maths.h"
#include "hicolor/stolen.h"
#include "hicolor_samples.h"

#include <array>
#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <set>

using namespace glowtable;
using namespace glowtable::samples;

namespace {

double lossByBruteForce(int stolen, std::array<int, 3> weights) {
  const Layout& layout = kLayouts[0];
  double sum = 0;
  for (int c = 0; c < 3; ++c) {
    for (int value = 0; value <= layout.max(c); ++value) {
      const double lost = (value & layout.split(stolen)[c]) * 255.0 / layout.max(c);
      sum += weights[c] * lost * lost / (layout.max(c) + 1);
    }
  }
  return std::sqrt(sum / (weights[0] + weights[1] + weights[2]));
}

} // namespace

TEST_CASE("the ranking of stolen bits is the one that brute force finds") {
  for (const auto& [weighting, weights] :
       {std::pair{Weighting::Equal, std::array{1, 1, 1}}, {Weighting::Perceptual, {30, 59, 11}}}) {
    const Ranking ranking(weighting);
    const auto& choices = ranking.choices;
    CHECK(std::set(choices.begin(), choices.end()).size() == 1820);
    double previous = 0;
    int rank = 0;
    for (int place = 0; place < kChoiceCount; ++place) {
      const double loss = lossByBruteForce(choices[place], weights);
      rank = loss > previous + 1e-9 ? place + 1 : rank;
      CAPTURE(weighting, place, choices[place]);
      REQUIRE(std::popcount(choices[place]) == 4);
      REQUIRE(loss > previous - 1e-9);
      REQUIRE(std::abs(lossOf(choices[place], weighting) - loss) < 1e-9);
      REQUIRE(ranking.rankOf(choices[place]) == rank);
      previous = loss;
    }
  }
}

TEST_CASE("the note's four bits come first with equal weights and second with perceptual ones") {
  const auto hundredths = [](Weighting weighting, int place) {
    return roundToInt(100 * lossOf(Ranking(weighting).choices[place], weighting));
  };
  CHECK(Ranking(Weighting::Equal).choices[0] == 0x0861);
  CHECK(hundredths(Weighting::Equal, 0) == 646);
  CHECK(hundredths(Weighting::Equal, 1) == 869);
  CHECK(Ranking(Weighting::Perceptual).choices[0] == 0x0823);
  CHECK(Ranking(Weighting::Perceptual).choices[1] == 0x0861);
  CHECK(hundredths(Weighting::Perceptual, 0) == 641);
  CHECK(hundredths(Weighting::Perceptual, 1) == 691);
}
