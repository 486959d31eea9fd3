// "Light from a table" in a slanted script, as the path of one pen.
#pragma once

namespace glowtable::intro {

struct Ink {
  // In pixels from the centre of the screen.
  double x = 0;
  double y = 0;
  // The stroke's weight: about 1 on a hairline, and up to 2 on a large downstroke.
  double weight = 1;
  // Where the hand is: it glides along the line while the pen darts about.
  double handX = 0;
  double handY = 0;
};

// Where the pen is when it has written this share, 0 to 1, of the title. Between strokes it jumps.
Ink titleAt(double share);

} // namespace glowtable::intro
