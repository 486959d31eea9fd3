#include "formats/palette_list.h"

#include <bit>

namespace glowtable {

namespace {

constexpr std::string_view kHexDigits = "0123456789abcdefABCDEF";
constexpr std::string_view kCapitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
// What comes between colours in a spreadsheet's row, a style sheet or an array.
constexpr std::string_view kSeparators = " \t\v\f\x1A,\"'[]{}()";
constexpr std::string_view kItemEnds = " \t\v\f\x1A,\"'[]{}();";

std::size_t countOf(std::string_view letters, std::string_view text) {
  return std::count_if(text.begin(), text.end(),
                       [letters](char letter) { return letters.find(letter) != std::string_view::npos; });
}

void skip(std::string_view letters, std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
}

// Removes the first item from `text`, with the separators around it. A semicolon stays, since it may start a comment.
std::string_view takeItem(std::string_view& text) {
  skip(kSeparators, text);
  const std::string_view item = text.substr(0, text.find_first_of(kItemEnds));
  text.remove_prefix(item.size());
  skip(kSeparators, text);
  return item;
}

std::string_view digitsOf(std::string_view item) {
  takePrefix(item, "#") || takePrefix(item, "0x");
  return item;
}

bool hasColourLength(std::string_view digits) { return digits.size() == 6 || digits.size() == 8; }
// As in CSS, "#f80" is "#ff8800". Without its "#" it could be a decimal number.
bool isShorthand(std::string_view item) { return item.size() == 4 && item.starts_with('#'); }
bool isColour(std::string_view item) {
  return (hasColourLength(digitsOf(item)) || isShorthand(item)) && numberIn(digitsOf(item), 16);
}

unsigned withDigitsDoubled(unsigned value) {
  return 0x11 * ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF));
}

// Whether the word after a "#" is a colour, however badly typed. `isAlone`: no other words follow it.
bool isMeantAsColour(std::string_view word, bool isAlone) {
  const std::size_t size = word.size();
  const std::size_t right = countOf(kHexDigits, word);
  if (right == size || countOf(kHexDigits, word.substr(0, 6)) == 6) {
    return size > 0;
  }
  if (isOneOf(word, {"N/A", "REF!", "DIV/0!", "VALUE!", "NAME?", "NUM!", "NULL!"})) {
    // A spreadsheet's cell that failed.
    return true;
  }
  const bool isMostlyRight = 2 * right >= size;
  if (countOf("0123456789", word) > 0) {
    return (isMostlyRight && size >= 5 && size <= 9) || (isAlone && hasColourLength(word));
  }
  const bool hasOnlyLookalikes = right + countOf("OolI", word) == size;
  // "#Coffee" is a heading.
  const bool isTitle = countOf(kCapitals, word) == 1 && countOf(kCapitals, word.substr(0, 1)) == 1;
  return hasColourLength(word) && (isAlone ? (isMostlyRight || hasOnlyLookalikes) && !isTitle : hasOnlyLookalikes);
}

// A comment that is one word after a "#", or is all but a colour, may not have been meant as one.
bool isDoubtful(std::string_view comment) {
  std::string_view rest = comment;
  const bool isOneWord = takeItem(rest).size() > 3 && rest.empty() && comment.starts_with('#');
  skip("#;/", comment);
  const std::size_t digits = countOf(kHexDigits, comment);
  const bool isNearlyHex = digits >= 5 && digits + 1 >= comment.size();
  return (isOneWord && !comment.empty() && countOf(":-=*", comment) == 0) || isNearlyHex || isColour(takeItem(comment));
}

// Moves to the next item of a line. A semicolon right after an item parts it from a colour that follows.
std::string_view takeHexItem(std::string_view& line) {
  const std::string_view item = takeItem(line);
  const bool touches = line.starts_with(';') && countOf(" \t", {item.end(), line.begin()}) == 0;
  std::string_view after = line;
  skip(kItemEnds, after);
  if (std::string_view next = after; touches && (isColour(takeItem(next)) || after.starts_with('#'))) {
    line = after;
  }
  return item;
}

// Words above the colours, none of which may have been meant as one.
bool isTitle(std::string_view line) {
  for (skip(kItemEnds, line); !line.empty(); skip(kItemEnds, line)) {
    const std::string_view word = takeItem(line);
    if (word.find('#') != std::string_view::npos || (word.size() >= 5 && isMeantAsColour(digitsOf(word), true))) {
      return false;
    }
  }
  return true;
}

// The number of the line on which the colours start, if only titles and comments are above it. Otherwise 0.
int lineAfterTitles(std::string_view text) {
  Lines lines(text);
  skipComments(lines, [](std::string_view line) { return isListComment(line) || isTitle(line); });
  std::string_view line = lines.text();
  return isColour(takeItem(line)) ? lines.number() : 0;
}

// What a list's colours of eight digits show about their order.
struct LongColours {
  int count = 0;
  int opaqueIfAlphaIsFirst = 0;
  int opaqueIfAlphaIsLast = 0;
  bool opensBare = false;

  bool showAlphaFirst() const { return count > 1 && opaqueIfAlphaIsFirst == count && 2 * opaqueIfAlphaIsLast <= count; }
  bool showAlphaLast() const { return count > 1 && opaqueIfAlphaIsLast == count && 2 * opaqueIfAlphaIsFirst <= count; }
};

LongColours longColoursIn(std::string_view text, int firstLine) {
  LongColours found;
  bool isFirst = true;
  for (Lines lines(text); lines.advance();) {
    for (std::string_view line = lines.text(); lines.number() >= firstLine && !isListComment(line); isFirst = false) {
      const std::string_view item = takeHexItem(line);
      if (!isColour(item)) {
        return found;
      }
      found.opensBare = found.opensBare || (isFirst && item.size() == 8 && item == digitsOf(item));
      const unsigned value = numberIn(digitsOf(item), 16).value_or(0);
      // A clear black shows nothing.
      if (digitsOf(item).size() == 8 && value != 0) {
        ++found.count;
        found.opaqueIfAlphaIsFirst += value >> 24 == 0xFF ? 1 : 0;
        found.opaqueIfAlphaIsLast += (value & 0xFF) == 0xFF ? 1 : 0;
      }
    }
  }
  return found;
}

// Paint.NET has alpha first, and no colours of six digits. Where the order is unknown, "#" means CSS's.
enum class Order : std::uint8_t { Unknown, AlphaLast, AlphaFirst, PaintNet };

Order orderOf(const LongColours& colours, std::string_view extension) {
  if (extension == "hex" || colours.showAlphaLast()) {
    return Order::AlphaLast;
  }
  if (extension == "txt" && colours.opensBare) {
    return Order::PaintNet;
  }
  return colours.showAlphaFirst() ? Order::AlphaFirst : Order::Unknown;
}

// Adds one hex colour, or else gives the reason why not.
Message addHexItem(std::string_view item, Order order, PaletteReading& reading) {
  const std::string_view digits = digitsOf(item);
  const bool isShort = digits.size() <= 6;
  const bool isPaintNet = order == Order::PaintNet;
  if (!isColour(item) || (isShort && isPaintNet)) {
    const char* wanted =
        isPaintNet ? t("a colour of eight hex digits, AARRGGBB") : t("a colour of six or eight hex digits");
    return t("expected {0}, but found {1}", wanted, excerpt(item));
  }
  if (!isShort && order == Order::Unknown && !item.starts_with('#')) {
    return t("{0} could be RRGGBBAA or AARRGGBB; name the file .hex for the first or .txt for the second",
             excerpt(digits));
  }
  const unsigned written = numberIn(digits, 16).value_or(0);
  const unsigned value = isShorthand(item) ? withDigitsDoubled(written) : written;
  const unsigned argb =
      isShort ? value | 0xFF000000 : std::rotr(value, isPaintNet || order == Order::AlphaFirst ? 0 : 8);
  const Rgba colour = hexColour(static_cast<int>(argb & 0xFFFFFF));
  reading.add(colour.r, colour.g, colour.b, static_cast<int>(argb >> 24));
  return {};
}

// Takes a level from 0 to 255.
std::optional<unsigned> takeLevel(std::string_view& line) {
  skip(kItemEnds, line);
  const std::string_view item = takeItem(line);
  const auto level = numberIn(item);
  return item.size() <= 3 && level <= 255U ? level : std::nullopt;
}

// Takes the alpha that ends "rgba(", which is a fraction, a percentage or a level. Says whether it is opaque.
bool takeOpaque(std::string_view& line) {
  skip(" /", line);
  return isOneOf(takeItem(line), {"", "1", "1.0", "1.00", "100%", "255"});
}

// A spreadsheet's first row, which names its columns in the order in which they are read.
bool isColumnHeading(std::string_view line) {
  const auto takeName = [&line](std::initializer_list<std::string_view> names) {
    std::string_view rest = line;
    skip(kItemEnds, rest);
    std::string_view item = takeItem(rest);
    const bool isNamed = std::any_of(names.begin(), names.end(), [&item](std::string_view name) {
      return item.size() == name.size() && takePrefix(item, name);
    });
    line = isNamed ? rest : line;
    return isNamed;
  };
  if (takeName({"hex", "colour", "color"})) {
    return line.empty();
  }
  return takeName({"r", "red"}) && takeName({"g", "green"}) && takeName({"b", "blue"});
}

} // namespace

PaletteReading expected(const char* what, const Lines& lines) {
  if (lines.text().empty()) {
    return refusal(t("the file ends before {0}", what), lines.number());
  }
  return refusal(t("expected {0}, but found {1}", what, excerpt(lines.text())), lines.number());
}

bool isListComment(std::string_view text) {
  skip(kSeparators, text);
  if (!text.starts_with('#')) {
    return text.empty() || isComment(text) || isColumnHeading(text);
  }
  const std::string_view word = takeItem(text).substr(1);
  return !isMeantAsColour(word, text.empty() || isComment(text));
}

bool startsWithDecimal(std::string_view text) {
  takePrefix(text, "rgb(") || takePrefix(text, "rgba(");
  const bool hasRed = takeLevel(text).has_value();
  return hasRed && takeLevel(text);
}

PaletteReading readHexList(const PaletteFile& file, bool namesPaintNet) {
  const int firstLine = lineAfterTitles(file.text);
  const Order order = namesPaintNet ? Order::PaintNet : orderOf(longColoursIn(file.text, firstLine), file.extension);
  PaletteReading reading;
  for (Lines lines(file.text); lines.advance();) {
    std::string_view line = lines.text();
    const bool isSkippedTitle = lines.number() < firstLine && !isListComment(line);
    while (!isSkippedTitle && !isListComment(line)) {
      if (Message cause = addHexItem(takeHexItem(line), order, reading); !cause.empty()) {
        return refusal(std::move(cause), lines.number());
      }
    }
    if (reading.notes.size() < 3 && (isSkippedTitle || isDoubtful(line))) {
      reading.notes.push_back(
          t("In line {0}, {1} is taken as a comment, not a colour.", lines.number(), excerpt(line)));
    }
  }
  if (order == Order::AlphaFirst) {
    reading.notes.emplace_back(t("The colours start with FF, so those two digits are taken as alpha."));
  }
  return reading.finished(order == Order::PaintNet ? "paint.net" : "hex");
}

PaletteReading readDecimalList(const PaletteFile& file) {
  PaletteReading reading;
  for (Lines lines(file.text); skipComments(lines, isListComment);) {
    std::string_view line = lines.text();
    const bool hasAlpha = takePrefix(line, "rgba(");
    takePrefix(line, "rgb(");
    const auto r = takeLevel(line);
    const auto g = takeLevel(line);
    const auto b = takeLevel(line);
    const bool isOpaque = !hasAlpha || takeOpaque(line);
    // Fractint allows any words after a colour, and after its last line. Elsewhere they may be more colours.
    const bool isFractint = file.extension == "map";
    const bool hasMore = !isFractint && (takePrefix(line, "rgb(") || takePrefix(line, "rgba(") || takeLevel(line));
    if (r && g && b && !hasMore) {
      reading.add(static_cast<int>(*r), static_cast<int>(*g), static_cast<int>(*b), isOpaque ? 255 : 0);
    } else if (!isFractint || reading.count < kMostColours) {
      return expected(t("three whole numbers from 0 to 255"), lines);
    }
  }
  return reading.finished("map");
}

} // namespace glowtable
