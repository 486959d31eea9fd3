// Tells binary formats apart: the ones that hold a palette, and the ones that we can only name.
#pragma once

#include "formats/palette_file.h"

namespace glowtable {

// Which browsers can decode a file of this kind as a picture.
enum class Pixels : std::uint8_t { None, SomeBrowsers, AllBrowsers };

struct FileKind {
  // To follow "it is".
  const char* name;
  // How the file starts, where "?" is any byte.
  std::string_view signature;
  // With spaces between. They count only where the signature is too short to be sure of.
  std::string_view extensions{};
  Pixels pixels = Pixels::None;
  PaletteReading (*read)(std::string_view bytes) = nullptr;
  // Stands in for a signature, in a format that has none.
  bool (*hasLayout)(std::string_view bytes) = nullptr;
};

// Null for text, for what is known only by its size, and for what is not known.
const FileKind* kindOf(std::string_view bytes, std::string_view extension);

} // namespace glowtable
