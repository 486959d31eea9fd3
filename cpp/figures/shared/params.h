// A parameter is declared once, in a table beside its figure. Attributes, URL keys, controls,
// TypeScript types and the reference in the docs are all generated from these tables.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace glowtable {

struct Assets;

// One column of a list parameter.
struct Field {
  const char* name;
  int min;
  int max;
};

struct Param {
  enum class Kind : std::uint8_t { Integer, Choice, Bytes, List, Text };

  const char* key;
  Kind kind;
  // An integer's range, or how many bytes, tuples or characters there may be.
  int min = 0;
  int max = 0;
  // An integer's default, the position of the default choice, or the byte that fills the default.
  int initial = 0;
  std::span<const char* const> choices{};
  std::span<const Field> fields{};
  std::span<const int> initialList{};
  const char* initialText = "";
  // The version of the link format that brought it. Older links lack it, so its default must draw what they drew.
  int since = 1;
};

constexpr Param since(int version, Param param) {
  param.since = version;
  return param;
}

constexpr Param integerParam(const char* key, int min, int max, int initial) {
  return {key, Param::Kind::Integer, min, max, initial};
}

constexpr Param choiceParam(const char* key, std::span<const char* const> choices, int initial = 0) {
  return {key, Param::Kind::Choice, 0, static_cast<int>(choices.size()) - 1, initial, choices};
}

inline constexpr std::array kSwitchNames{"off", "on"};
constexpr Param switchParam(const char* key, bool initial) { return choiceParam(key, kSwitchNames, initial ? 1 : 0); }

constexpr Param bytesParam(const char* key, int length, int fill) {
  return {key, Param::Kind::Bytes, length, length, fill};
}

constexpr Param listParam(const char* key, std::span<const Field> fields, int fewest, int most,
                          std::span<const int> initial = {}) {
  return {key, Param::Kind::List, fewest, most, 0, {}, fields, initial};
}

// The default is ASCII that needs no escape in JSON.
constexpr Param textParam(const char* key, int longest, const char* initial) {
  return {key, Param::Kind::Text, 0, longest, 0, {}, {}, {}, initial};
}

// An animation declares the length of its loop by the range of its `tick`, 60 to the second.
constexpr Param tickParam(int loopLength, int initial = 0) { return integerParam("tick", 0, loopLength - 1, initial); }

// One figure's values, already checked against its table. They arrive in the table's order,
// each as a count followed by that many integers.
class Params {
public:
  Params(std::span<const Param> table, std::span<const int> values, const Assets& assets)
      : table_(table), values_(values), assets_(&assets) {}

  // Bytes, a text's code points, or a list's tuples one after another.
  std::span<const int> list(const char* key) const;
  int integer(const char* key) const;
  bool isOn(const char* key) const { return integer(key) != 0; }
  template <class Enum> Enum choice(const char* key) const { return static_cast<Enum>(integer(key)); }
  const Assets& assets() const { return *assets_; }

private:
  std::span<const Param> table_;
  std::span<const int> values_;
  const Assets* assets_;
};

} // namespace glowtable
