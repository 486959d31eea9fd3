#include "figures/registry.h"

#include <array>

namespace glowtable {

extern const FigureType kScene, kFootprint, kSampling, kCurve, kOverlap, kAdder, kPalette, kLookup, kDissolve, kBits,
    kEffects, kExplosion, kStolenBits, kRace;

namespace {

constexpr std::array kFigureTypes{&kScene,  &kFootprint, &kSampling, &kCurve,   &kOverlap,   &kAdder,      &kPalette,
                                  &kLookup, &kDissolve,  &kBits,     &kEffects, &kExplosion, &kStolenBits, &kRace};

void describe(const Param& param, Json& json) {
  json.object(param.key).integer("kind", static_cast<int>(param.kind));
  json.integer("min", param.min).integer("max", param.max).integer("initial", param.initial).array("choices");
  for (const char* choice : param.choices) {
    json.word(nullptr, choice);
  }
  json.end().array("fields");
  for (const Field& field : param.fields) {
    json.object().word("name", field.name).integer("min", field.min).integer("max", field.max).end();
  }
  json.end().integers("initialList", param.initialList).end();
}

} // namespace

std::span<const FigureType* const> figureTypes() { return kFigureTypes; }

Json describeFigures() {
  Json json;
  json.object();
  for (const FigureType* type : kFigureTypes) {
    json.object(type->name);
    for (const Param& param : type->params) {
      describe(param, json);
    }
    json.end();
  }
  json.end();
  return json;
}

} // namespace glowtable
