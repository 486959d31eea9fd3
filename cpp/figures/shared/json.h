#pragma once

#include "core/colour.h"

#include <span>
#include <vector>

namespace glowtable {

// Writes traces and measurements. Keys and words are our own literals and are not escaped.
// A null key writes an array element. printf, or a JSON library, would weigh more than any figure.
class Json {
public:
  Json& object(const char* key = nullptr) { return open(key, '{', '}'); }
  Json& array(const char* key = nullptr) { return open(key, '[', ']'); }
  Json& end();

  Json& integer(const char* key, int value);
  // Rounded to four decimal places.
  Json& real(const char* key, double value);
  Json& word(const char* key, const char* value);
  Json& colour(const char* key, Rgba value);
  Json& colour(const char* key, RealColour value);

  template <class Range> Json& integers(const char* key, const Range& values) {
    array(key);
    for (const int value : values) {
      integer(nullptr, value);
    }
    return end();
  }

  std::span<const char> text() const { return text_; }

private:
  Json& open(const char* key, char opener, char closer);
  void begin(const char* key);
  void put(char letter);
  void quote(const char* letters);
  void digits(unsigned value, int fewest);

  std::vector<char> text_;
  std::vector<char> closers_;
};

} // namespace glowtable
