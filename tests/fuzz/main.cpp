// fuzz_readers FOLDER SEED RUNS: damages the folder's files at random, and gives each result to the readers.
// The same arguments always make the same files.
#include "readers.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>
#include <vector>

namespace {

using namespace std::string_view_literals;

struct Sample {
  std::string extension;
  std::string bytes;
  auto operator<=>(const Sample&) const = default;
};

constexpr std::array kFormats{"gpl",   "jasc", "hex", "paint.net", "map", "riff", "act",      "raw", "playpal", "wad",
                              "build", "png",  "gif", "bmp",       "pcx", "lbm",  "aseprite", "ase", "aco"};

// What a length, a float or a line of text is most likely to trip over.
constexpr auto kPieces =
    "\0\0\0\0|\xFF\xFF\xFF\xFF|\xFF\xFF\xFF\x7F|\x7F\xFF\xFF\xFF|\x80\0\0\0|\x7F\x80\0\0|\0\1|\0\2|\0\7|"
    "\x11\0|\x80|CMYK|LAB |Gray|\n|\r|#|;|, |\"|\\|0x|rgb(|256|\n#Colors: 9\n|"sv;

std::string_view pieceAfter(std::size_t offset) {
  const std::string_view rest = kPieces.substr((kPieces.find('|', offset) + 1) % kPieces.size());
  return rest.substr(0, rest.find('|'));
}

std::vector<Sample> samplesIn(const std::filesystem::path& folder) {
  std::vector<Sample> samples;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::ostringstream bytes;
    bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    const std::string extension = entry.path().extension().string();
    samples.push_back({extension.substr(extension.empty() ? 0 : 1), bytes.str()});
  }
  // Too large to be worth keeping as files: a PLAYPAL, and a PALETTE.DAT with one shade table.
  samples.push_back({"lmp", std::string(10752, '\x80')});
  samples.push_back({"dat", std::string(769, '\1') + std::string(1 + 256 + 65536, '\0')});
  std::sort(samples.begin(), samples.end());
  return samples;
}

void damage(std::string& bytes, std::mt19937& random) {
  const auto below = [&random](std::size_t limit) { return random() % limit; };
  // Headers and directories sit at the ends.
  const std::size_t fromEnd = below(std::min<std::size_t>(bytes.size(), below(2) == 0 ? 80 : SIZE_MAX) + 1);
  const std::size_t at = below(3) == 0 ? bytes.size() - fromEnd : fromEnd;
  const std::string_view piece = pieceAfter(below(kPieces.size()));
  switch (below(8)) {
  case 0:
    bytes.resize(at);
    break;
  case 1:
    bytes.erase(at, below(8));
    break;
  case 2:
    bytes.insert(at, piece);
    break;
  case 3:
    bytes.insert(at, bytes.substr(at, below(400)));
    break;
  case 4:
  case 5:
    bytes.replace(at, piece.size(), piece);
    break;
  default:
    bytes.replace(at, 1, 1, static_cast<char>(random()));
  }
}

} // namespace

int main(int count, char** arguments) {
  if (count != 4) {
    std::cerr << "Usage: fuzz_readers FOLDER SEED RUNS\n";
    return 2;
  }
  const std::vector<Sample> samples = samplesIn(arguments[1]);
  std::mt19937 random(std::strtoul(arguments[2], nullptr, 10));
  std::set<std::string> reached;
  for (auto runs = std::strtoul(arguments[3], nullptr, 10); runs > 0; --runs) {
    auto [extension, bytes] = samples[random() % samples.size()];
    for (auto changes = 1 + random() % 4; changes > 0; --changes) {
      damage(bytes, random);
    }
    // A copy of the exact size, so that the sanitizer sees a read of one byte too many.
    const std::vector<char> exact(bytes.begin(), bytes.end());
    reached.merge(checkReaders({exact.data(), exact.size()}, extension));
  }
  int missed = 0;
  for (const char* format : kFormats) {
    if (!reached.contains(format)) {
      std::cerr << "No damaged file got through the reader of " << format << ", so it was hardly tested.\n";
      ++missed;
    }
  }
  return missed;
}
