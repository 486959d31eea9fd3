#include "glow/palette.h"

#include "core/nearest.h"
#include "core/order.h"
#include "glow/stamp.h"

#include <vector>

namespace glowtable {

namespace {

constexpr int kColours = 256;
constexpr int kRunLength = 32;
constexpr int kSecondarySamples = 52;
constexpr int kRefinements = 2;

int vgaLevel(double value) { return roundToInt(value * 63 / 255); }

Rgba vgaColour(RealColour colour) {
  const auto level = [](double value) { return widen(vgaLevel(value), 6); };
  return rgb(level(colour.r), level(colour.g), level(colour.b));
}

struct Sample {
  Rgba colour;
  int secondary = 0;
  int weight = 0;

  int channel(int which) const { return std::array{colour.r, colour.g, colour.b}[which]; }
};

struct Cluster {
  Sample* first = nullptr;
  Sample* end = nullptr;
  double weight = 0;
  double secondary = 0;
  std::array<double, 3> sums{};
  std::array<double, 3> squares{};

  void add(const Sample& sample) {
    weight += sample.weight;
    secondary += sample.weight * sample.secondary;
    const auto addChannel = [&](int c, double value) {
      sums[c] += sample.weight * value;
      squares[c] += sample.weight * value * value;
    };
    addChannel(0, sample.colour.r);
    addChannel(1, sample.colour.g);
    addChannel(2, sample.colour.b);
  }
  double spread(int channel) const { return squares[channel] - sums[channel] * sums[channel] / weight; }
  RealColour mean() const { return {sums[0] / weight, sums[1] / weight, sums[2] / weight}; }
};

Cluster clusterOf(Sample* first, Sample* end) {
  Cluster cluster{first, end};
  std::for_each(first, end, [&cluster](const Sample& sample) { cluster.add(sample); });
  return cluster;
}

std::vector<Sample> sampleMix(const Mix& mix) {
  // The sky changes little from one value to the next, but every colour of a picture counts.
  const int steps = mix.picture.empty() ? kSecondarySamples : static_cast<int>(mix.picture.size());
  checkRange("the length of picture", steps, 1, kColours);
  std::vector<Sample> samples(std::size_t{kMaxIntensity + 1} * steps);
  Sample* sample = samples.data();
  for (int a = 0; a <= kMaxIntensity; ++a) {
    // Most of a frame is bare background or the glow's dim skirt, where banding shows first.
    const int weight = a == 0 ? 200 : 2 + 24 / a;
    for (int step = 0; step < steps; ++step) {
      const int b = mix.picture.empty() ? step * 255 / (kSecondarySamples - 1) : step;
      *sample++ = {mix.colour(a, b).rounded(), b, weight};
    }
  }
  return samples;
}

// One sample for each VGA colour that occurs, so that a large picture costs no more memory than a small one.
std::vector<Sample> samplePicture(std::span<const Rgba> pixels) {
  std::vector<int> counts(1 << 18);
  for (const Rgba pixel : pixels) {
    ++counts[vgaLevel(pixel.r) << 12 | vgaLevel(pixel.g) << 6 | vgaLevel(pixel.b)];
  }
  std::vector<Sample> samples(counts.size() - std::ranges::count(counts, 0));
  Sample* sample = samples.data();
  for (int levels = 0; levels < std::ssize(counts); ++levels) {
    if (counts[levels] > 0) {
      *sample++ = {rgb(widen(levels >> 12, 6), widen(levels >> 6 & 63, 6), widen(levels & 63, 6)), 0, counts[levels]};
    }
  }
  return samples;
}

// Halves the cluster with the widest spread on any channel until there are enough.
std::vector<Cluster> splitIntoClusters(std::vector<Sample>& samples, int wanted) {
  std::vector<Cluster> clusters(wanted);
  std::array<double, std::size_t{3} * kColours> spreads{};
  const auto place = [&](int slot, Sample* first, Sample* end) {
    clusters[slot] = clusterOf(first, end);
    for (int c = 0; c < 3; ++c) {
      spreads[3 * slot + c] = clusters[slot].spread(c);
    }
  };
  place(0, samples.data(), samples.data() + samples.size());
  for (int count = 1; count < wanted; ++count) {
    const auto widest = static_cast<int>(std::max_element(spreads.begin(), spreads.end()) - spreads.begin());
    // Two colours that differ spread by 1 at least, so this mix has no more.
    if (spreads[widest] < 0.5) {
      clusters.resize(count);
      break;
    }
    const Cluster whole = clusters[widest / 3];
    const int channel = widest % 3;
    const double mean = whole.sums[channel] / whole.weight;
    // By hand, since std::partition leaves an order that differs between standard libraries.
    Sample* middle = whole.first;
    for (Sample* sample = whole.first; sample != whole.end; ++sample) {
      if (sample->channel(channel) < mean) {
        std::swap(*sample, *middle++);
      }
    }
    place(widest / 3, whole.first, middle);
    place(count, middle, whole.end);
  }
  return clusters;
}

Palette coloursOf(const std::vector<Cluster>& clusters) {
  Palette colours;
  std::transform(clusters.begin(), clusters.end(), colours.begin(),
                 [](const Cluster& c) { return vgaColour(c.mean()); });
  return colours;
}

void refine(std::vector<Cluster>& clusters, const std::vector<Sample>& samples) {
  const Palette colours = coloursOf(clusters);
  NearestColour nearest(std::span{colours}.first(clusters.size()));
  std::vector<Cluster> regrouped(clusters.size());
  for (const Sample& sample : samples) {
    regrouped[nearest(sample.colour)].add(sample);
  }
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    if (regrouped[i].weight > 0) {
      clusters[i] = regrouped[i];
    }
  }
}

Palette arrangeInRuns(const std::vector<Cluster>& clusters) {
  const Palette colours = coloursOf(clusters);
  std::vector<int> keys(clusters.size());
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    keys[i] = roundToInt(16 * clusters[i].secondary / clusters[i].weight);
  }
  int rank = 0;
  for (const int i : ascendingOrder(keys)) {
    const int run = rank++ / kRunLength;
    keys[i] = run * 10000 + roundToInt(16 * luma(colours[i])) * (run % 2 == 0 ? 1 : -1);
  }
  Palette palette;
  Rgba* entry = palette.data();
  for (const int i : ascendingOrder(keys)) {
    *entry++ = colours[i];
  }
  return palette;
}

std::vector<Cluster> clustersOf(std::vector<Sample> samples, int count) {
  std::vector<Cluster> clusters = splitIntoClusters(samples, count);
  for (int pass = 0; pass < kRefinements; ++pass) {
    refine(clusters, samples);
  }
  return clusters;
}

} // namespace

IndexedPicture indexPicture(int width, int height, std::span<const Rgba> pixels) {
  IndexedPicture picture{{width, height}, {}};
  checkLength("the number of the picture's pixels", pixels.size(), picture.indices.pixels.size());
  if (pixels.empty()) {
    return picture;
  }
  const std::vector<Cluster> clusters = clustersOf(samplePicture(pixels), kColours);
  const Palette colours = coloursOf(clusters);
  std::vector<int> brightness(clusters.size());
  std::transform(colours.begin(), colours.begin() + std::ssize(clusters), brightness.begin(),
                 [](Rgba colour) { return roundToInt(16 * luma(colour)); });
  for (const int i : ascendingOrder(brightness)) {
    picture.colours.push_back(colours[i]);
  }
  NearestColour nearest(picture.colours);
  std::ranges::transform(pixels, picture.indices.pixels.begin(), [&nearest](Rgba pixel) { return nearest(pixel); });
  return picture;
}

Palette fitPalette(const Mix& mix, int count) {
  checkRange("count", count, 1, kColours);
  return arrangeInRuns(clustersOf(sampleMix(mix), count));
}

Palette gridPalette(const Mix& mix, int count) {
  checkRange("count", count, 2, kColours);
  const int columns = std::max(1, roundToInt(std::sqrt(count / 4.0)));
  const int rows = (count + columns - 1) / columns;
  Palette palette;
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    palette[i] = vgaColour(mix.colour(kMaxIntensity * row / (rows - 1.0), 255 * (i % columns + 0.5) / columns));
  }
  return palette;
}

} // namespace glowtable
