#include "figures/shared/params.h"

#include <cstdlib>
#include <cstring>

namespace glowtable {

std::span<const int> Params::list(const char* key) const {
  std::size_t position = 0;
  for (const Param& param : table_) {
    const std::size_t count = values_[position++];
    if (std::strcmp(param.key, key) == 0) {
      return values_.subspan(position, count);
    }
    position += count;
  }
  std::abort(); // A figure asked for a key that its own table lacks.
}

int Params::integer(const char* key) const { return list(key)[0]; }

} // namespace glowtable
