// The second module, which only pages that open or save files download.
#include "bindings/exchange.h"
#include "figures/shared/json.h"
#include "formats/blend_table.h"
#include "formats/file_kind.h"
#include "formats/game_files.h"
#include "formats/swatch.h"

namespace glowtable {

namespace {

// The bytes that go with the last answer.
std::array<Bytes, 2> attachments;

template <class Range> void attach(int slot, const Range& range) {
  const auto bytes = std::as_bytes(std::span{range});
  attachments[slot] = Bytes(static_cast<int>(bytes.size()), 1);
  std::copy_n(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), attachments[slot].pixels.begin());
}

View attachment(int slot) { return viewOf(attachments[slot].pixels); }
View answer(Json& json) { return viewOf(keep(json.end()).text()); }

std::string_view textInput(int slot) { return {inputAs<char>(slot).data(), inputAs<char>(slot).size()}; }
std::vector<Rgba> paletteInput() { return coloursOf(inputAs<std::uint8_t>(0)); }
PictureView pictureInput(int width, int height) { return {width, height, inputAs<Rgba>(0)}; }

// Its English, and then its values.
void write(Json& json, const char* key, const Message& message) {
  json.array(key).word(nullptr, message.english.c_str());
  for (const Message& value : message.values) {
    write(json, nullptr, value);
  }
  json.end();
}

View report(const PaletteReading& reading) {
  Json json;
  json.object().integer("line", reading.line).word("format", reading.format);
  write(json, "error", reading.error);
  json.integer("mayBeSixBit", reading.mayBeSixBit ? 1 : 0).integer("needsPixels", reading.needsPixels ? 1 : 0);
  json.array("notes");
  for (const Message& note : reading.notes) {
    write(json, nullptr, note);
  }
  json.end().array("colours");
  for (const Rgba colour : reading.colours) {
    json.colour(nullptr, colour);
  }
  return answer(json.end());
}

// Inputs: bytes, extension. The name is empty if the file has no kind.
View identifyInputs() {
  const std::string_view bytes = textInput(0);
  const FileKind* found = kindOf(bytes, textInput(1));
  const FileKind kind = found == nullptr ? FileKind{"", ""} : *found;
  Json json;
  json.object().word("name", kind.name).integer("pixels", static_cast<int>(kind.pixels));
  json.integer("holdsPalette", kind.read == nullptr ? 0 : 1).array("tables");
  for (const auto& [name, cells] : tablesIn(bytes)) {
    json.object().word("name", name).integer("start", static_cast<int>(cells.data() - bytes.data()));
    json.integer("size", static_cast<int>(cells.size())).end();
  }
  return answer(json.end());
}

// Inputs: bytes, text, extension.
View readPaletteInputs(bool widenSixBit) {
  return report(readPalette({textInput(0), textInput(1), textInput(2), widenSixBit}));
}
// Input: RGBA.
View readSwatchInput(int width, int height) { return report(readSwatch(pictureInput(width, height))); }
// Input: palette.
View writePaletteInput(int format) {
  return viewOf(keep(writePalette(paletteInput(), static_cast<PaletteFormat>(format))));
}

// Attaches the map as 0.
Json& describe(const TableErrors& errors, Json& json) {
  attach(0, errors.map.pixels);
  return json.real("meanError", errors.mean).real("worstError", errors.worst).integer("errorScale", kErrorScale);
}

// Inputs: palette, and the colours of a picture under the glow. Attaches the table as 1.
View makeTableInput(int blend, bool sourceIsHigh, double weight, int scheme, int shine) {
  const std::vector<Rgba> picture = coloursOf(input(1).pixels);
  const Mix mix{.scheme = static_cast<Scheme>(scheme), .shine = shine, .picture = picture};
  const Recipe recipe{static_cast<Blend>(blend), sourceIsHigh, weight, mix};
  const std::vector<Rgba> colours = paletteInput();
  const Lookup table = makeTable(recipe, colours);
  attach(1, table);
  Json json;
  return answer(describe(errorsOf(table, recipe, colours), json.object()));
}

// Inputs: palette, table.
View fitTableInputs() {
  const std::vector<Rgba> colours = paletteInput();
  const Lookup& table = inputAs<Lookup>(1)[0];
  const Recipe recipe{.sourceIsHigh = true, .weight = fitWeight(table, colours)};
  const TableErrors errors = errorsOf(table, recipe, colours);
  Json json;
  json.object().real("weight", recipe.weight).integer("strays", errors.strays);
  json.real("leastMeanError", errorsOf(makeTable(recipe, colours), recipe, colours).mean);
  return answer(describe(errors, json));
}

// Input: RGBA.
View shrinkInput(int width, int height, int factor) {
  return viewOf(keep(shrunk(pictureInput(width, height), factor)).pixels);
}

// Input: RGBA.
View fitScreenInput(int width, int height) { return viewOf(keep(fitToScreen(pictureInput(width, height))).pixels); }

// Input: RGBA. Attaches the texels as 0.
View fitFootprintInput(int width, int height) {
  const FittedFootprint fitted = fitToFootprint(pictureInput(width, height));
  attach(0, fitted.texels);
  Json json;
  json.object().integer("isSilhouette", fitted.isSilhouette ? 1 : 0).integer("hasLitRim", fitted.hasLitRim ? 1 : 0);
  return answer(json.integer("isBlank", fitted.isBlank ? 1 : 0));
}

} // namespace

EMSCRIPTEN_BINDINGS(formats) {
  emscripten::function("attachment", &attachment);
  emscripten::function("identify", &identifyInputs);
  emscripten::function("readPalette", &readPaletteInputs);
  emscripten::function("readSwatch", &readSwatchInput);
  emscripten::function("writePalette", &writePaletteInput);
  emscripten::function("makeTable", &makeTableInput);
  emscripten::function("fitTable", &fitTableInputs);
  emscripten::function("shrink", &shrinkInput);
  emscripten::function("fitScreen", &fitScreenInput);
  emscripten::function("fitFootprint", &fitFootprintInput);
}

} // namespace glowtable
