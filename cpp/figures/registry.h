#pragma once

#include "figures/shared/figure.h"

namespace glowtable {

std::span<const FigureType* const> figureTypes();

// Every figure's parameter table, from which the build writes the TypeScript side.
Json describeFigures();

} // namespace glowtable
