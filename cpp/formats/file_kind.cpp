#include "formats/file_kind.h"

#include "formats/colour_tables.h"
#include "formats/game_files.h"
#include "formats/palette_adobe.h"
#include "formats/palette_binary.h"
#include "formats/text.h"

namespace glowtable {

namespace {

using namespace std::string_view_literals;
using enum Pixels;

// The first that matches wins.
constexpr auto kKinds = std::to_array<FileKind>({
    {"a PNG picture", "\x89PNG", "", AllBrowsers, readPngTable},
    {"a GIF picture", "GIF8?a", "", AllBrowsers, readGifTable},
    {"a BMP picture", "BM?????????????\0\0\0"sv, "", AllBrowsers, readBmpTable},
    {"a JPEG picture", "\xFF\xD8\xFF", "jpg jpeg", AllBrowsers},
    {"a WebP picture", "RIFF????WEBP", "", AllBrowsers},
    {"an AVIF picture", "????ftypavi", "", AllBrowsers},
    {"a RIFF file", "RIFF", "", None, readRiff},
    {"a Deluxe Paint LBM", "FORM????ILBM", "", None, readLbmTable},
    {"a Deluxe Paint LBM", "FORM????PBM ", "", None, readLbmTable},
    {"an Aseprite file", "????\xE0\xA5", "ase aseprite", None, readAsepriteTable},
    {"an Adobe ASE swatch file", "ASEF\0"sv, "", None, readAse},
    {"a WAD", "?WAD???\0"sv, "", None, readWadPalette},
    {"a Build PALETTE.DAT", "", "", None, readBuildPalette, hasBuildLayout},
    {"an Adobe ACO swatch file", "\0"sv, "aco", None, readAco, hasAcoLayout},
    {"a PCX picture", "\x0A", "pcx", None, readPcxTable, hasPcxLayout},

    {"a HEIC picture", "????ftyphe", "", SomeBrowsers},
    {"a HEIC picture", "????ftypm?f1", "", SomeBrowsers},
    {"a TIFF picture", "II*\0"sv, "", SomeBrowsers},
    {"a TIFF picture", "MM\0*"sv, "", SomeBrowsers},
    {"a JPEG XL picture", "\xFF\x0A", "jxl", SomeBrowsers},
    {"a JPEG XL picture", "????JXL \r\n", "", SomeBrowsers},
    {"a JPEG 2000 picture", "????jP  \r\n", "", SomeBrowsers},
    {"a Windows icon", "\0\0\1\0"sv, "ico", SomeBrowsers},
    {"a TGA picture", "", "tga", SomeBrowsers},
    {"a Photoshop document", "8BPS\0"sv, "", SomeBrowsers},
    {"an SVG drawing", "<svg"},
    {"an XML file, such as an SVG drawing", "<?xml"},
    {"a Netpbm picture", "P5\n", "pgm pnm"},
    {"a Netpbm picture", "P6\n", "ppm pnm"},
    {"a GIMP XCF picture", "gimp xcf "},
    {"a Paint.NET document", "PDN3"},
    {"a DDS texture", "DDS |\0"sv},
    {"a QOI picture", "qoif"},
    {"an OpenEXR picture", "v/1\1"},
    {"an Adobe colour book", "8BCB"},
    {"an IFF file with no still picture", "FORM\0"sv},
    {"a video", "????ftyp"},
    {"a PDF document", "%PDF"},
    {"a ZIP archive, such as a PK3 or a Krita or Procreate file", "PK\3\4"},
    {"a gzip archive", "\x1F\x8B\x08", "gz tgz"},
    {"a 7-Zip archive", "7z\xBC\xAF"},
    {"a RAR archive", "Rar!\x1A"},
    {"a Build GRP archive", "KenSilverman"},
    {"a Quake PAK archive", "PACK???????\0"sv},
    {"a Quake or Half-Life WAD", "WAD????\0"sv},
});

bool startsLike(std::string_view bytes, std::string_view signature) {
  return bytes.size() >= signature.size() &&
         std::equal(signature.begin(), signature.end(), bytes.begin(),
                    [](char wanted, char found) { return wanted == '?' || wanted == found; });
}

bool isListed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    if (takeWord(list) == word) {
      return true;
    }
  }
  return false;
}

bool isOfKind(const FileKind& kind, std::string_view bytes, std::string_view extension) {
  if (!startsLike(bytes, kind.signature)) {
    return false;
  }
  if (kind.extensions.empty()) {
    return kind.hasLayout == nullptr || kind.hasLayout(bytes);
  }
  if (isListed(extension, kind.extensions)) {
    // Text can bear any name.
    return kind.signature.size() > 1 || !isPlainText(bytes.substr(0, 64));
  }
  // Raw palettes and blend tables can start with anything, so a short signature yields to their sizes.
  const bool isTelling = kind.hasLayout == nullptr ? kind.signature.size() > 1 : kind.hasLayout(bytes);
  return isTelling && !hasRawSize(bytes) && !isNearTableSize(bytes);
}

} // namespace

const FileKind* kindOf(std::string_view bytes, std::string_view extension) {
  for (const FileKind& kind : kKinds) {
    if (isOfKind(kind, bytes, extension)) {
      return &kind;
    }
  }
  return nullptr;
}

} // namespace glowtable
