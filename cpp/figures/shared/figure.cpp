#include "figures/shared/figure.h"

#include <cstring>

namespace glowtable {

void Panes::add(const char* name, Picture&& picture) { panes_.push_back({name, std::move(picture)}); }

bool Probe::isIn(const char* name) const { return std::strcmp(pane, name) == 0; }

Frame::Frame(const FigureType& type, std::span<const int> values, const Assets& assets)
    : figure_(type.create({type.params, values, assets})) {
  figure_->draw(panes_);
}

Json Frame::layout() const {
  Json json;
  json.array();
  for (const Pane& pane : panes()) {
    json.array()
        .word(nullptr, pane.name)
        .integer(nullptr, pane.picture.width)
        .integer(nullptr, pane.picture.height)
        .end();
  }
  json.end();
  return json;
}

Json Frame::trace(int pane, Point pixel) const {
  Json json;
  figure_->trace({pixel, panes()[pane].name}, json.object());
  json.colour("rgb", panes()[pane].picture.at(pixel)).end();
  return json;
}

Json Frame::report(void (Figure::*write)(Json&) const) const {
  Json json;
  (*figure_.*write)(json.object());
  json.end();
  return json;
}

} // namespace glowtable
