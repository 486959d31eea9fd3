#include "sketch/font.h"

#include "core/maths.h"
#include "sketch/glyphs.h"

#include <algorithm>

namespace glowtable::sketch {

namespace {

constexpr double kSmallHeight = 14;

// Moves past the number and the spaces after it. It has one decimal place at most.
double readNumber(const char*& text) {
  const double sign = *text == '-' ? -1 : 1;
  text += sign < 0 ? 1 : 0;
  double value = 0;
  for (; *text >= '0' && *text <= '9'; ++text) {
    value = 10 * value + (*text - '0');
  }
  if (*text == '.') {
    value += (text[1] - '0') / 10.0;
    text += 2;
  }
  text += *text == ' ' ? 1 : 0;
  return sign * value;
}

void draw(const char* shape, double left, double bottom, Strokes& strokes) {
  bool starts = true;
  const auto lineTo = [&](double x, double y) {
    strokes.push_back({left + x, bottom + y, starts});
    starts = false;
  };
  while (*shape != 0) {
    if (*shape == ';') {
      starts = true;
      ++shape;
    }
    const bool isArc = *shape == 'a';
    shape += isArc ? 2 : 0;
    std::array<double, 6> numbers{};
    std::generate_n(numbers.begin(), isArc ? 6 : 2, [&shape] { return readNumber(shape); });
    const auto [x, y, across, up, from, to] = numbers;
    const int steps = roundToInt(std::abs(to - from) / 8);
    for (int step = 0; step <= steps; ++step) {
      const double turns = lerp(from, to, step / std::max(1.0, 1.0 * steps)) / 360;
      lineTo(x + across * cosTurns(turns), y + up * sinTurns(turns));
    }
  }
}

Letter plainLetter(int character) {
  Letter letter{{}, character};
  const int undotted = character == 'j' ? u'ȷ' : character;
  const int wanted = character == 'i' ? u'ı' : undotted;
  for (const Glyph& glyph : kGlyphs) {
    if (glyph.letter == wanted) {
      draw(glyph.shape, 0, 0, letter.strokes);
    }
  }
  for (const Node& node : letter.strokes) {
    letter.width = std::max(letter.width, node.x);
    letter.top = std::max(letter.top, node.y);
  }
  return letter;
}

} // namespace

// NOLINTNEXTLINE(misc-no-recursion): a letter has two accents at most.
Letter letterFor(int character) {
  for (const Accent& accent : kAccents) {
    for (const char16_t* pair = accent.pairs; *pair != 0; pair += 2) {
      if (*pair == character) {
        Letter letter = letterFor(pair[1]);
        addAccent(letter, accent.combining);
        return letter;
      }
    }
  }
  return plainLetter(character);
}

bool addAccent(Letter& letter, int character) {
  const Accent* end = kAccents.data() + kAccents.size();
  const Accent* accent = std::ranges::find(kAccents.data(), end, character, &Accent::combining);
  if (accent == end) {
    return false;
  }
  const bool isTall = letter.base == 'd' || letter.base == 'l' || letter.base == 't' || letter.base == 'L';
  const double middle = letter.base == 'j' ? letter.width : letter.width / 2;
  if (character == u'\u030C' && isTall) {
    // Czech and Slovak write this caron as an apostrophe.
    letter.width += letter.base == 'L' ? 0 : 4;
    draw("0 23 -1 18", letter.base == 'L' ? 6 : letter.width, 0, letter.strokes);
  } else if (character == kHorn) {
    draw(accent->shape, letter.width - 6, letter.top + 3, letter.strokes);
  } else if (character >= kFirstBelow) {
    draw(accent->shape, middle, 0, letter.strokes);
  } else {
    draw(accent->shape, middle, letter.top + 4, letter.strokes);
    letter.top += 6;
  }
  return true;
}

void addDot(Letter& letter) {
  if ((letter.base == 'i' || letter.base == 'j') && letter.top == kSmallHeight) {
    letter.top += 1;
    addAccent(letter, kDotAbove);
  }
}

} // namespace glowtable::sketch
