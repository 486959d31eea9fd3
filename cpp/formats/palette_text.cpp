#include "formats/palette_text.h"

#include "formats/palette_list.h"

namespace glowtable {

namespace {

constexpr std::string_view kGimpSignature = "gimp palette";
constexpr std::string_view kJascSignature = "jasc-pal";

// Moves to the first line that is not a comment, and says whether it is the signature.
bool opensWith(Lines& lines, std::string_view signature) {
  skipComments(lines);
  std::string_view first = lines.text();
  return takePrefix(first, signature);
}

// What follows `prefix` in the first of the opening comments that starts with it.
std::optional<std::string_view> commentAbout(std::string_view text, std::string_view prefix) {
  for (Lines lines(text); lines.advance();) {
    std::string_view line = lines.text();
    if (isListComment(line)) {
      line = trimmed(line.substr(1));
      if (takePrefix(line, prefix)) {
        return line;
      }
    } else if (!takePrefix(line, kGimpSignature)) {
      break;
    }
  }
  return std::nullopt;
}

// Takes red, green, blue and perhaps alpha from the start of `text`.
bool takeColour(std::string_view& text, bool withAlpha, PaletteReading& reading) {
  std::array<int, 4> channels{0, 0, 0, 255};
  for (int c = 0; c < (withAlpha ? 4 : 3); ++c) {
    const auto value = numberIn(takeWord(text));
    if (!value || *value > 255) {
      return false;
    }
    channels[c] = static_cast<int>(*value);
  }
  reading.add(channels[0], channels[1], channels[2], channels[3]);
  return true;
}

PaletteReading readGimp(Lines lines) {
  PaletteReading reading;
  bool withAlpha = false;
  while (skipComments(lines)) {
    std::string_view line = lines.text();
    if (takePrefix(line, "channels :")) {
      withAlpha = takePrefix(line, "rgba");
      if (!withAlpha && !takePrefix(line, "rgb")) {
        return expected(t("the channels RGB or RGBA"), lines);
      }
    } else if (!takePrefix(line, "name :") && !takePrefix(line, "columns :") && !takeColour(line, withAlpha, reading)) {
      return expected(withAlpha ? t("four whole numbers from 0 to 255") : t("three whole numbers from 0 to 255"),
                      lines);
    }
  }
  return reading.finished("gpl");
}

// The next line's number, if it has nothing else but a comment.
std::optional<unsigned> loneNumber(Lines& lines) {
  skipComments(lines);
  std::string_view line = lines.text();
  const auto number = numberIn(takeWord(line));
  return line.empty() || isComment(line) ? number : std::nullopt;
}

PaletteReading readJasc(Lines lines) {
  if (loneNumber(lines) != 100U) {
    return expected(t("the version, 0100"), lines);
  }
  const auto declared = loneNumber(lines);
  if (!declared) {
    return expected(t("the number of colours"), lines);
  }
  const int countLine = lines.number();
  PaletteReading reading;
  while (skipComments(lines)) {
    std::string_view line = lines.text();
    const auto isOver = [&line] { return line.empty() || isComment(line); };
    // Some editors add a fourth number, for alpha.
    std::string_view fourth = line;
    for (int word = 0; word < 3; ++word) {
      takeWord(fourth);
    }
    if (!takeColour(line, numberIn(takeWord(fourth)).has_value(), reading) || !isOver()) {
      return expected(t("three whole numbers from 0 to 255"), lines);
    }
  }
  const auto found = static_cast<unsigned>(reading.count);
  if (found != *declared) {
    const Message promised = colourCount(*declared);
    return refusal(found < *declared ? t("it declares {0} but has {1}, so it may be cut short", promised, found)
                                     : t("it declares {0} but has {1}", promised, found),
                   countLine);
  }
  return reading.finished("jasc");
}

PaletteReading readByKind(const PaletteFile& file) {
  if (Lines lines(file.text); opensWith(lines, kGimpSignature)) {
    return readGimp(lines);
  }
  if (Lines lines(file.text); opensWith(lines, kJascSignature)) {
    return readJasc(lines);
  }
  if (!isPlainText(file.text)) {
    return refusal(t("it holds binary data, not the text of a palette. If it is text, save it as UTF-8"));
  }
  Lines opening(file.text);
  if (!skipComments(opening, isListComment)) {
    return refusal(t("it has no colours, only comments or blank lines"));
  }
  const bool isDecimal = startsWithDecimal(opening.text()) && file.extension != "gpl";
  PaletteReading reading =
      isDecimal ? readDecimalList(file) : readHexList(file, commentAbout(file.text, "paint.net").has_value());
  if (reading.line == opening.number()) {
    // Not even the first line is a colour, so the extension says best what is missing.
    if (file.extension == "gpl") {
      return expected(t("the heading “GIMP Palette”"), opening);
    }
    if (isOneOf(file.extension, {"pal", "psppalette"})) {
      return expected(t("the heading “JASC-PAL”"), opening);
    }
    if (file.extension == "csv") {
      return expected(t("a colour, or headings such as R,G,B or Name,Hex"), opening);
    }
    if (file.extension == "map") {
      return expected(t("three whole numbers from 0 to 255"), opening);
    }
  }
  return reading;
}

// Programs end every line of these files. Where the last has no end, more digits may have made another colour of it.
bool mayEndInsideColour(const PaletteFile& file, const PaletteReading& reading) {
  if (!isOneOf(file.extension, {"gpl", "pal", "psppalette", "map", "hex", "txt"})) {
    return false;
  }
  const auto changesWith = [&](const char* digits) {
    const std::string text = std::string(file.text) + digits;
    const PaletteReading longer = readByKind({file.bytes, text, file.extension});
    return longer.error.empty() && longer.count == reading.count && longer.colours.back() != reading.colours.back();
  };
  const bool isAllShorthand = std::ranges::all_of(reading.colours, [](Rgba colour) {
    return colour.r % 0x11 == 0 && colour.g % 0x11 == 0 && colour.b % 0x11 == 0;
  });
  return changesWith("0") || changesWith("00") || (!isAllShorthand && changesWith("000"));
}

} // namespace

bool hasTextSignature(std::string_view text) {
  Lines gimp(text);
  Lines jasc(text);
  return opensWith(gimp, kGimpSignature) || opensWith(jasc, kJascSignature) || commentAbout(text, "paint.net");
}

PaletteReading readTextPalette(const PaletteFile& file) {
  if (isOverlong(file.text)) {
    return refusal(t("it has over {0} lines or a line of over {1} bytes, far more than a palette needs", kMostLines,
                     kLongestLine));
  }
  PaletteReading reading = readByKind(file);
  // Lospec's comment is the only sign that one of these files was cut at the end of a line. An edit leaves it stale
  // too.
  const auto declared = numberIn(commentAbout(file.text, "colors :").value_or(""));
  if (reading.error.empty() && declared && *declared > reading.colours.size()) {
    reading.notes.push_back(t("A comment promises {0} but the file has {1}, so it may be cut short.",
                              colourCount(*declared), reading.count));
  }
  if (reading.error.empty() && mayEndInsideColour(file, reading)) {
    reading.notes.emplace_back(t("The last line has no line end, so its colour may be cut short."));
  }
  return reading;
}

} // namespace glowtable
