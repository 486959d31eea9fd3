// The reader edits one line of a pipeline, and the pipeline draws with it.
#include "figures/rule_lines/line.h"
#include "figures/shared/cache.h"
#include "figures/shared/rule_report.h"

#include <cstring>

namespace glowtable {

namespace {

constexpr std::array kLineNames{"footprint", "overlap", "mix", "mask"};
constexpr std::array kLines{&kFootprintLine, &kOverlapLine, &kMixLine, &kMaskLine};
constexpr std::array kParams{
    choiceParam("line", kLineNames, 1),
    // Empty, it stands for the right line, whichever that is.
    textParam("rule", rules::kLongestRule, ""),
};

const Drawing& rightDrawing(int which) {
  static Cache<std::unique_ptr<Drawing>, kLines.size()> cache;
  return *cache.get(which, [&line = *kLines[which]](std::unique_ptr<Drawing>& drawing) {
    const std::vector<int> text(line.right, line.right + std::strlen(line.right));
    drawing = line.draw({text, line.names});
  });
}

// Json escapes nothing, and a line break is all that needs it here.
void writeText(const char* key, const char* text, Json& json) {
  std::vector<char> escaped;
  do {
    if (*text == '\n') {
      escaped.push_back('\\');
    }
    escaped.push_back(*text == '\n' ? 'n' : *text);
  } while (*text++ != 0);
  json.word(key, escaped.data());
}

class RuleFigure final : public Figure {
public:
  explicit RuleFigure(const Params& params)
      : line_(kLines[params.integer("line")]), right_(&rightDrawing(params.integer("line"))) {
    if (const rules::Text text = params.list("rule"); !text.empty()) {
      const rules::Rule rule(text, line_->names);
      fault_ = rule.fault();
      typed_ = rule.isValid() ? line_->draw(rule) : nullptr;
    }
  }

  void draw(Panes& panes) const override {
    panes.add(line_->picturePane, Picture{shown().picture});
    panes.add(line_->valuesPane, Picture{shown().values});
  }

  void trace(const Probe& probe, Json& json) const override {
    probe.isIn(line_->picturePane) ? shown().tracePicture(probe, json) : shown().traceValue(probe, json);
  }

  void measure(Json& json) const override {
    writeText("right", line_->right, json);
    json.array("names");
    for (const char* name : line_->names) {
      json.word(nullptr, name);
    }
    reportFault(json.end(), "fault", fault_);
    int differing = 0;
    const Rgba* right = right_->picture.pixels.data();
    for (const Rgba pixel : shown().picture.pixels) {
      differing += pixel == *right++ ? 0 : 1;
    }
    json.integer("differing", differing);
  }

private:
  // A rule with a fault leaves the right line in place.
  const Drawing& shown() const { return typed_ ? *typed_ : *right_; }

  const Line* line_;
  const Drawing* right_;
  std::unique_ptr<Drawing> typed_;
  rules::Fault fault_;
};

const Registered<RuleFigure> kFigure("rule", kParams);

} // namespace

} // namespace glowtable
