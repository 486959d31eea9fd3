// Between stored values, 0 to 255, and the light that an sRGB display gives off for them, 0 to 1.
#pragma once

namespace glowtable {

double lightOf(int stored);
// Rounded to the nearest value. More light than white's is stored as 255.
int storedFor(double light);

} // namespace glowtable
