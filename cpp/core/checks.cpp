#include "core/checks.h"

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace glowtable {

void refuse([[maybe_unused]] const char* argument, [[maybe_unused]] std::int64_t value,
            [[maybe_unused]] std::int64_t least, [[maybe_unused]] std::int64_t most) {
#ifdef __cpp_exceptions
  const std::string accepts = (least == most ? "" : "from " + std::to_string(least) + " to ") + std::to_string(most);
  throw std::invalid_argument(argument + (" must be " + accepts) + "; got " + std::to_string(value));
#else
  std::abort();
#endif
}

} // namespace glowtable
