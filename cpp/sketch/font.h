// Turns one character into strokes, in the units of glyphs.h.
#pragma once

#include "sketch/strokes.h"

namespace glowtable::sketch {

struct Letter {
  Strokes strokes;
  // The character without its accents.
  int base = 0;
  double width = 0;
  // How high it reaches, with the accents that it has so far.
  double top = 0;
};

// It has no strokes if the font lacks the character.
Letter letterFor(int character);
// Says whether `character` is a combining accent that the font has.
bool addAccent(Letter& letter, int character);
// An i or j gets its dot last, since an accent takes the dot's place.
void addDot(Letter& letter);

} // namespace glowtable::sketch
