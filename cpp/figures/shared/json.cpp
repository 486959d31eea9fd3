#include "figures/shared/json.h"

#include <cstdlib>

namespace glowtable {

void Json::put(char letter) { text_.push_back(letter); }

void Json::quote(const char* letters) {
  put('"');
  while (*letters != 0) {
    put(*letters++);
  }
  put('"');
}

void Json::digits(unsigned value, int fewest) {
  if (value >= 10 || fewest > 1) {
    digits(value / 10, fewest - 1);
  }
  put(static_cast<char>('0' + value % 10));
}

void Json::begin(const char* key) {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[') {
    put(',');
  }
  if (key != nullptr) {
    quote(key);
    put(':');
  }
}

Json& Json::open(const char* key, char opener, char closer) {
  begin(key);
  put(opener);
  closers_.push_back(closer);
  return *this;
}

Json& Json::end() {
  put(closers_.back());
  closers_.pop_back();
  return *this;
}

Json& Json::integer(const char* key, int value) {
  begin(key);
  if (value < 0) {
    put('-');
  }
  digits(value < 0 ? 0U - value : value, 1);
  return *this;
}

Json& Json::real(const char* key, double value) {
  const int scaled = roundToInt(value * 10000);
  begin(key);
  if (scaled < 0) {
    put('-');
  }
  digits(std::abs(scaled) / 10000, 1);
  put('.');
  digits(std::abs(scaled) % 10000, 4);
  return *this;
}

Json& Json::word(const char* key, const char* value) {
  begin(key);
  quote(value);
  return *this;
}

Json& Json::colour(const char* key, Rgba value) {
  return array(key).integer(nullptr, value.r).integer(nullptr, value.g).integer(nullptr, value.b).end();
}

Json& Json::colour(const char* key, RealColour value) {
  return array(key).real(nullptr, value.r).real(nullptr, value.g).real(nullptr, value.b).end();
}

} // namespace glowtable
