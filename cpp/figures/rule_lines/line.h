// One line of a pipeline, which a reader's rule may replace. All the rest of the drawing is the pipeline's own.
#pragma once

#include "figures/shared/figure.h"
#include "rules/rule.h"

namespace glowtable {

// What a pipeline draws with one rule.
struct Drawing {
  Picture picture;
  // What the rule gave, before the pipeline used it.
  Picture values;

  virtual ~Drawing() = default;
  virtual void tracePicture(Point pixel, Json& json) const = 0;
  virtual void traceValue(Point pixel, Json& json) const = 0;
};

struct Line {
  // The rule that gives the very bytes of the real kernel.
  const char* right;
  rules::Names names;
  const char* picturePane;
  const char* valuesPane;
  std::unique_ptr<Drawing> (*draw)(const rules::Rule&);
};

template <class Kind> std::unique_ptr<Drawing> drawingOf(const rules::Rule& rule) {
  return std::make_unique<Kind>(rule);
}

extern const Line kFootprintLine;
extern const Line kOverlapLine;
extern const Line kMixLine;
extern const Line kMaskLine;

} // namespace glowtable
