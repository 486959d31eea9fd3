// The reader's own words or drawing, through the glow pipeline.
#include "figures/shared/cache.h"
#include "figures/shared/figure.h"
#include "figures/shared/rule_report.h"
#include "figures/sketch/look.h"
#include "rules/rule.h"
#include "sketch/crowding.h"
#include "sketch/typesetting.h"

namespace glowtable::sketch {

namespace {

constexpr std::array kPathNames{"text", "drawing"};
constexpr std::array kTurnNames{"off", "sway", "spin"};
constexpr std::array kPushNames{"up", "right", "near", "aside"};
constexpr std::array kRuleKeys{"rule-motion", "rule-size", "rule-brightness"};
constexpr std::array kRuleInputs{"i", "s", "d", "x", "y", "t"};

// A drawing is in thirds of a pixel, which keeps its numbers to three digits in a link.
constexpr int kFineness = 3;
constexpr std::array kNodeFields{Field{"x", 0, 959}, Field{"y", 0, 599}, Field{"line", 0, 1}};
constexpr std::array kColourFields{Field{"r", 0, 255}, Field{"g", 0, 255}, Field{"b", 0, 255}};
constexpr std::array kRamp{52, 8, 66, 164, 28, 100, 244, 84, 56, 255, 160, 48, 255, 222, 132, 255, 255, 246};
constexpr std::array kSky{28, 84, 190};

constexpr std::array kParams{
    tickParam(SKETCH_LOOP, SKETCH_REST),
    choiceParam("path", kPathNames),
    textParam("text", 80, "Glow"),
    listParam("drawing", kNodeFields, 0, 1200),
    integerParam("zoom", 25, 125, 100),
    integerParam("slant", 0, 40, 16),
    switchParam("write", false),
    choiceParam("turn", kTurnNames, SKETCH_TURN_SWAY),
    integerParam("ripple", 0, 20, 0),
    integerParam("size", 4, 64, 36),
    integerParam("spacing", 1, 100, 4),
    integerParam("brightness", 1, 63, 15),
    choiceParam("profile", kFootprintNames, kNeon),
    kBackgroundParam,
    integerParam("backdrop", 0, 100, 55),
    listParam("ramp", kColourFields, 1, 6, kRamp),
    listParam("sky", kColourFields, 1, 1, kSky),
    choiceParam("table", kTableUseNames),
    choiceParam("push", kPushNames),
    textParam(kRuleKeys[0], rules::kLongestRule, ""),
    textParam(kRuleKeys[1], rules::kLongestRule, ""),
    textParam(kRuleKeys[2], rules::kLongestRule, ""),
    since(3, switchParam("auto-exposure", true)),
    // Strokes that take the font's place, for as long as `text` is the text that they were traced from.
    since(3, listParam("lettering", kNodeFields, 0, 1200)),
    since(3, textParam("lettering-for", 80, "")),
};

// All that time leaves alone.
struct Layout {
  Path path;
  // In 16ths and 256ths of a pixel, as SketchMotion has them.
  int size = 0;
  int spacing = 0;
  // How many times wider the spacing is than was asked for, since the points ran out.
  double thinning = 1;
  std::vector<int> missing;
  // The values of each of kRuleInputs but the last, point by point.
  std::array<std::vector<int>, kRuleInputs.size() - 1> inputs;
};

Strokes drawnStrokes(std::span<const int> nodes) {
  Strokes strokes;
  for (std::size_t i = 0; i < nodes.size(); i += kNodeFields.size()) {
    strokes.push_back({(nodes[i] + 0.5) / kFineness - kScreenWidth / 2.0,
                       (nodes[i + 1] + 0.5) / kFineness - kScreenHeight / 2.0, nodes[i + 2] == 0});
  }
  return strokes;
}

Typeset strokesOf(const Params& params) {
  constexpr double kDrawingHeight = 50;
  if (params.isOn("path")) {
    return {drawnStrokes(params.list("drawing")), kDrawingHeight, {}};
  }
  if (!params.list("lettering").empty() && std::ranges::equal(params.list("text"), params.list("lettering-for"))) {
    return {drawnStrokes(params.list("lettering")), kDrawingHeight, {}};
  }
  return typeset(params.list("text"), params.integer("slant") / 100.0);
}

// The share of their size at which stamps leave some dark between strokes. Only neon has a narrow core.
double shareThatFits(const Params& params, const Strokes& strokes) {
  const double gap = typicalGap(strokes);
  return lerp(0.13, 1, gap / kWidestGap) * (params.integer("profile") == kNeon || gap == kWidestGap ? 1 : 0.6);
}

void layOut(const Params& params, Layout& layout) {
  // Stamps have their full size on capitals this tall, and shrink with smaller ones, which they would blot out.
  constexpr double kFullHeight = 72;
  Typeset set = strokesOf(params);
  const double zoom = params.integer("zoom") / 100.0;
  for (Node& node : set.strokes) {
    node.x *= zoom;
    node.y *= zoom;
  }
  const double share = lerp(0.14, 1, clampUnit(zoom * set.height / kFullHeight));
  const double size = params.integer("size") *
                      (params.isOn("auto-exposure") ? std::min(share, shareThatFits(params, set.strokes)) : share);
  const double spacing = size * params.integer("spacing") / 100;
  layout.path = spaceEvenly(set.strokes, spacing, size / 4);
  layout.thinning = layout.path.points.size() == kMostPoints ? layout.path.spacing / spacing : 1;
  layout.size = std::max(roundToInt(16 * size), 16);
  layout.spacing = roundToInt(256 * layout.path.spacing);
  layout.missing = set.missing;
  const auto count = static_cast<int>(layout.path.points.size());
  for (int i = 0; i < count; ++i) {
    const SketchPoint point = layout.path.points[i];
    const std::array values{i, i * 256 / count, i * layout.spacing / 256, point.x / 16, point.y / 16};
    for (std::size_t input = 0; input < values.size(); ++input) {
      layout.inputs[input].push_back(values[input]);
    }
  }
}

std::uint64_t layoutKey(const Params& params) {
  std::uint64_t key = 0;
  for (const char* name : {"path", "text", "drawing", "lettering", "lettering-for", "zoom", "slant", "size", "spacing",
                           "auto-exposure", "profile"}) {
    key = keyOf(params.list(name), key);
  }
  return key;
}

const Layout& layoutFor(const Params& params) {
  static Cache<Layout, 4> cache;
  return cache.get(layoutKey(params), [&params](Layout& layout) { layOut(params, layout); });
}

// A rule that is empty, or has a fault, changes nothing.
struct PathRule {
  rules::Rule rule;
  bool isEmpty;
  int fallback;

  PathRule(const Params& params, int which)
      : rule(params.list(kRuleKeys[which]), kRuleInputs), isEmpty(params.list(kRuleKeys[which]).empty()),
        fallback(which == 0 ? 0 : 256) {}

  std::vector<int> along(const Layout& layout, int t) const {
    const auto& [i, s, d, x, y] = layout.inputs;
    const std::array<rules::Column, kRuleInputs.size()> columns{i, s, d, x, y, {&t, 1}};
    return rule.isValid() ? rule.evaluate(columns, static_cast<int>(i.size())) : std::vector(i.size(), fallback);
  }

  // Writes a RuleProgram of web/engine/kernel-inputs.ts.
  void writeProgram(Json& json) const {
    const rules::Program& program = rule.program();
    json.object().integer("result", program.result).integer("fallback", fallback).array("steps");
    for (std::size_t i = 0; rule.isValid() && i < program.steps.size(); ++i) {
      const auto [operation, left, right, condition] = program.steps[i];
      json.object();
      if (operation == rules::Operation::Input) {
        json.word("input", kRuleInputs[i]);
      } else if (operation == rules::Operation::Constant) {
        json.integer("constant", left);
      } else {
        const std::array operands{left, right, condition};
        json.word("operation", rules::kOperationNames[static_cast<int>(operation)]);
        json.integers("operands", std::span(operands).first(rules::operandCount(operation)));
      }
      json.end();
    }
    json.end().end();
  }
};

class Sketch final : public Figure {
public:
  explicit Sketch(const Params& params)
      : layout_(&layoutFor(params)), motion_{static_cast<int>(layout_->path.points.size()),
                                             layout_->spacing,
                                             layout_->size,
                                             params.integer("write"),
                                             params.integer("turn"),
                                             params.integer("ripple"),
                                             params.integer("push")},
        rules_{PathRule(params, 0), PathRule(params, 1), PathRule(params, 2)},
        peak_(params.isOn("auto-exposure") ? meteredPeak(params) : params.integer("brightness")),
        foreground_(kScreenWidth, kScreenHeight, textureOf(params, peak_), stampsAt(params.integer("tick"))),
        look_(params, timeAt(params.integer("tick"))), hasTable_(!params.assets().table.empty()) {}

  void draw(Panes& panes) const override {
    panes.add("picture", present(foreground_.intensities, look_.backdrop.indices, look_.tables));
  }

  void trace(const Probe& probe, Json& json) const override {
    foreground_.trace(probe, json);
    traceSelection(foreground_.intensities.at(probe), look_.backdrop.indices.at(probe), look_.tables, json);
  }

  void measure(Json& json) const override {
    foreground_.measure(json);
    json.integer("points", motion_.points).integer("stamps", static_cast<int>(foreground_.stamps.size()));
    json.integer("peak", peak_).integer("stampSize", (layout_->size + 8) / 16);
    json.integer("hasTable", hasTable_ ? 1 : 0).integers("missing", layout_->missing).array("rules");
    for (const PathRule& each : rules_) {
      reportFault(json.object(), "fault", each.isEmpty ? rules::Fault{} : each.rule.fault());
      json.integer("closes", each.along(*layout_, 0) == each.along(*layout_, 256) ? 1 : 0).end();
    }
    json.end();
  }

  void kernelInputs(Json& json) const override {
    writeGlowInputs(foreground_, look_.backdrop.indices, look_.tables, json, look_.backdrop.colours);
    const auto [points, spacing, size, writes, turn, ripple, push] = motion_;
    json.integers("motion", std::array{points, spacing, size, writes, turn, ripple, push}).array("points");
    for (const auto [x, y, heading] : layout_->path.points) {
      json.integers(nullptr, std::array<int, 3>{x, y, heading});
    }
    json.end().array("rules");
    for (const PathRule& each : rules_) {
      each.writeProgram(json);
    }
    json.end();
  }

private:
  // A rule's `t`, which goes once round `sin` in a loop.
  static int timeAt(int tick) { return tick * 256 / SKETCH_LOOP; }

  std::vector<Stamp> stampsAt(int tick) const {
    const auto ruled = [&](int which) { return rules_[which].along(*layout_, timeAt(tick)); };
    const std::array values{ruled(0), ruled(1), ruled(2)};
    const SketchMoment moment = sketch_moment(&motion_, tick);
    std::vector<Stamp> stamps;
    stamps.reserve(motion_.points);
    for (int i = 0; i < motion_.points; ++i) {
      const auto [left, top, size, times] =
          sketch_stamp(&motion_, &moment, i, layout_->path.points[i], {values[0][i], values[1][i], values[2][i]});
      for (int time = 0; time < times; ++time) {
        stamps.push_back({left, top, size});
      }
    }
    return stamps;
  }

  // The brightest peak, up to the one asked for, that burns out few of the lit pixels. It is metered once, at rest, so
  // that it does not flicker.
  int meteredPeak(const Params& params) const {
    constexpr int kMostBurntPercent = 8;
    static Cache<int, 4> cache;
    const auto own = params.assets().footprint;
    std::uint64_t key = keyOf(std::vector<int>(own.begin(), own.end()), layoutKey(params));
    for (const char* name : {"brightness", "write", "ripple", "push", kRuleKeys[0], kRuleKeys[1], kRuleKeys[2]}) {
      key = keyOf(params.list(name), key);
    }
    return cache.get(key, [&](int& peak) {
      const std::vector<Stamp> stamps = stampsAt(SKETCH_REST);
      const auto burns = [&](int tried) {
        const Foreground frame(kScreenWidth, kScreenHeight, textureOf(params, tried), stamps);
        const auto& levels = frame.intensities.pixels;
        const auto lit = std::ssize(levels) - std::ranges::count(levels, 0);
        return 100 * std::ranges::count(levels, kMaxIntensity) > kMostBurntPercent * lit;
      };
      peak = std::min(roundToInt(params.integer("brightness") * layout_->thinning), int{kMaxIntensity});
      while (peak > 1 && burns(peak)) {
        peak -= 1 + peak / 12;
      }
    });
  }

  const Layout* layout_;
  SketchMotion motion_;
  std::array<PathRule, kRuleKeys.size()> rules_;
  int peak_;
  Foreground foreground_;
  Look look_;
  bool hasTable_;
};

const Registered<Sketch> kFigure("sketch", kParams);

} // namespace

} // namespace glowtable::sketch
