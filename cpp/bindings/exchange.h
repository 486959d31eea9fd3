// How bytes cross to JavaScript and back. JavaScript fills numbered inputs, calls a function and copies
// the view that it returns before the next call, so it never keeps a handle or a view.
// Arguments are checked on the JavaScript side, where an ordinary Error can be thrown.
#pragma once

#include "core/surface.h"

#include <emscripten/bind.h>
#include <span>

namespace glowtable {

// A Uint8Array over the module's memory.
using View = emscripten::val;

// One row of bytes.
Bytes& input(int slot);

template <class Element> std::span<const Element> inputAs(int slot) {
  const auto& bytes = input(slot).pixels;
  return {reinterpret_cast<const Element*>(bytes.data()), bytes.size() / sizeof(Element)};
}

template <class Range> View viewOf(const Range& range) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(range.data());
  return View(emscripten::typed_memory_view(range.size() * sizeof(*range.data()), bytes));
}

// Holds a result until the next one of its type.
template <class Result> const Result& keep(Result result) {
  static Result kept;
  kept = std::move(result);
  return kept;
}

} // namespace glowtable
