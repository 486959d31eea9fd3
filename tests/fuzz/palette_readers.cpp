// A libFuzzer target; docs/workbench.md has the command. Any bytes must either be refused with a message that
// the bindings can pass on, or give a palette that survives every writer.
#include "formats/palette_file.h"

#include <cstdlib>

using namespace glowtable;

namespace {

void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

void requireNoEscapes(std::string_view message) {
  for (const char letter : message) {
    require(static_cast<unsigned char>(letter) >= ' ' && letter != '"' && letter != '\\');
  }
}

void check(const PaletteReading& reading) {
  requireNoEscapes(reading.error);
  for (const std::string& note : reading.notes) {
    requireNoEscapes(note);
  }
  if (reading.error.empty()) {
    require(reading.count >= kFewestColours && reading.count <= kMostColours);
    require(reading.count == std::ssize(reading.colours));
  }
}

void checkWriters(const std::vector<Rgba>& colours) {
  constexpr std::array kExtensions{"gpl", "pal", "hex", "raw"};
  for (int format = 0; const char* extension : kExtensions) {
    const std::string written = writePalette(colours, static_cast<PaletteFormat>(format++));
    require(readPalette({written, written, extension}).colours == colours);
  }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  std::vector<Rgba> colours;
  for (const char* extension : {"", "gpl", "pal", "hex", "txt", "act"}) {
    const PaletteReading reading = readPalette({bytes, bytes, extension, size % 2 == 0 && *extension == 0});
    check(reading);
    colours = reading.error.empty() ? reading.colours : colours;
  }
  if (!colours.empty()) {
    checkWriters(colours);
  }
  return 0;
}
