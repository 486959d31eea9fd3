#pragma once

#include "figures/shared/figure.h"

namespace glowtable {

// The figures that were linked into this program.
std::span<const FigureType* const> figureTypes();

// Their parameter tables, from which the build writes the TypeScript side.
Json describeFigures();

} // namespace glowtable
