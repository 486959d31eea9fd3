#pragma once

#include "figures/shared/assets.h"

namespace glowtable {

// The landscape, under the reader's own ground.
Picture groundPicture(const Assets& assets);

} // namespace glowtable
