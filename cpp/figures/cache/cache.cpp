// One frame's table reads, run through the cache of an old processor. Misses are counted; cycles are a model.
#include "figures/shared/cache.h"
#include "figures/cache/cycle_bars.h"
#include "figures/cache/line_grid.h"
#include "figures/cache/table_reads.h"
#include "figures/shared/figure.h"
#include "figures/shared/shading.h"
#include "machine/machines.h"

namespace glowtable {

namespace {

constexpr int kDrawingTicks = 480;
constexpr int kLoopLength = 600;
constexpr int kFlashTicks = 20;
constexpr int kLargestTableBytes = 128 * 1024;
constexpr int kModelRows = 5;

constexpr std::array kParams{
    choiceParam("table", kTableKindNames),
    choiceParam("layout", kLayoutNames),
    choiceParam("machine", kMachineNames),
    tickParam(kLoopLength, kLoopLength - 1),
    // The cycles that each costs. 0 takes the machine's own.
    integerParam("multiply", 0, 42, 0),
    integerParam("miss", 0, 200, 0),
    // Frames a second.
    integerParam("rate", 15, 70, 30),
    since(4, choiceParam("method", kTableMethodNames)),
    since(4, integerParam("roughness", 0, kFullRoughness, 0)),
    // Whether the budget is compared with the table, as well as with the obvious blend.
    since(4, switchParam("with-table", true)),
};

constexpr Rgba kMissColour = hexColour(kLineColours[static_cast<int>(LineState::Missed)]);

struct Outcome {
  // In bytes, from the start of the table.
  int address;
  bool isHit;
};

// What becomes of each read of the whole frame.
const std::vector<Outcome>& outcomesOf(Workload workload, Layout layout, int machine) {
  static Cache<std::vector<Outcome>, 6> cache;
  // The byte tables have only one layout.
  const Layout used = workload.method == TableMethod::Note ? layout : Layout::Reported;
  const int key = workload.key() << 4 | machine << 2 | static_cast<int>(used);
  return cache.get(key, [&](std::vector<Outcome>& outcomes) {
    const BitOrder order = bitOrderOf(workload.table, used);
    DataCache processor(kMachines[machine].cache);
    for (const TableRead& read : recordedFrameOf(workload).reads) {
      const int address = entryAt(order, read.entry) * entryBytesOf(workload.table);
      outcomes.push_back({address, processor.read(address)});
    }
  });
}

int missesIn(std::span<const Outcome> reads) {
  return static_cast<int>(std::ranges::count(reads, false, &Outcome::isHit));
}

Workload workloadOf(const Params& params) {
  const auto table = params.choice<Table>("table");
  return {table, table == Table::Glow ? TableMethod::Note : params.choice<TableMethod>("method"),
          params.integer("roughness")};
}

class CacheFigure final : public Figure {
public:
  explicit CacheFigure(const Params& params)
      : workload_(workloadOf(params)), layout_(params.choice<Layout>("layout")),
        machineNumber_(params.integer("machine")), machine_(kMachines[machineNumber_]),
        frame_(recordedFrameOf(workload_)), outcomes_(outcomesOf(workload_, layout_, machineNumber_)),
        rate_(params.integer("rate")), withTable_(params.isOn("with-table")),
        multiplyCycles_(params.isOn("multiply") ? params.integer("multiply") : machine_.multiplyCycles),
        missCycles_(params.isOn("miss") ? params.integer("miss") : machine_.missCycles),
        done_(readsBy(params.integer("tick"))), lines_(machine_.cache.lineOf(tableBytes()), LineState::Unread) {
    DataCache processor(machine_.cache);
    for (int read = 0; read < done_; ++read) {
      processor.read(outcomes_[read].address);
      lineAt(outcomes_[read].address) = LineState::Dropped;
    }
    held_ = processor.lines();
    for (const int line : held_) {
      if (line >= 0) {
        lines_[line] = LineState::Cached;
      }
    }
    for (int read = readsBy(params.integer("tick") - kFlashTicks); read < done_; ++read) {
      if (!outcomes_[read].isHit) {
        lineAt(outcomes_[read].address) = LineState::Missed;
      }
    }
  }

  void draw(Panes& panes) const override {
    Picture picture = frame_.before;
    for (int read = 0; read < done_; ++read) {
      picture.pixels[frame_.reads[read].pixel] = frame_.reads[read].colour;
    }
    Picture misses = picture;
    std::transform(misses.pixels.begin(), misses.pixels.end(), misses.pixels.begin(), dimmed);
    for (int read = 0; read < done_; ++read) {
      if (!outcomes_[read].isHit) {
        misses.pixels[frame_.reads[read].pixel] = kMissColour;
      }
    }
    panes.add("picture", std::move(picture));
    panes.add("misses", std::move(misses));
    panes.add("table", tableGrid().draw());
    panes.add("budget", budgetBars().draw());
    panes.add("cycles", modelBars().draw());
    panes.add("cache", cacheGrid().draw());
  }

  void trace(const Probe& probe, Json& json) const override {
    if (probe.isIn("budget") || probe.isIn("cycles")) {
      (probe.isIn("budget") ? budgetBars() : modelBars()).trace(probe, json);
    } else if (probe.isIn("table")) {
      traceLine(tableGrid().cellAt(probe), json);
    } else if (probe.isIn("cache")) {
      const LineGrid grid = cacheGrid();
      const int place = grid.cellAt(probe);
      json.integer("set", place % machine_.cache.sets()).integer("holds", lineHeldAt(place));
      json.word("state", kLineStateNames[static_cast<int>(grid.stateOf(place))]);
    } else {
      json.colour("before", frame_.before.at(probe)).array("reads");
      for (int read = 0; read < done_; ++read) {
        if (frame_.reads[read].pixel == probe.y * kScreenWidth + probe.x) {
          writePlace(outcomes_[read].address, json.object().integer("number", read + 1));
          json.integer("hit", outcomes_[read].isHit ? 1 : 0).colour("colour", frame_.reads[read].colour).end();
        }
      }
      json.end();
    }
  }

  void measure(Json& json) const override {
    const CacheShape shape = machine_.cache;
    json.integer("reads", reads()).integer("misses", missesIn(outcomes_)).integer("bytesRead", bytesIn(outcomes_));
    const auto soFar = std::span(outcomes_).first(done_);
    json.integer("readsSoFar", done_).integer("missesSoFar", missesIn(soFar)).integer("bytesSoFar", bytesIn(soFar));
    json.integer("tableBytes", tableBytes());
    json.integer("cacheBytes", shape.bytes).integer("ways", shape.ways).integer("lineBytes", shape.lineBytes);
    json.integer("megahertz", machine_.megahertz).integers("bitOrder", bitOrderOf(workload_.table, layout_));
    json.integer("multiplyCycles", multiplyCycles_).integer("missCycles", missCycles_);
    budgetBars().measure(json.object("budget").real("cycles", budget()));
    modelBars().measure(json.end().object("model"));
    json.end();
  }

private:
  int reads() const { return static_cast<int>(outcomes_.size()); }
  int readsBy(int tick) const { return reads() * std::clamp(tick, 0, kDrawingTicks) / kDrawingTicks; }
  int tableBytes() const { return frame_.tableEntries * entryBytesOf(workload_.table); }
  LineState& lineAt(int address) { return lines_[machine_.cache.lineOf(address)]; }

  // The size of the lines that these reads touch.
  int bytesIn(std::span<const Outcome> reads) const {
    std::vector<int> touched(lines_.size());
    for (const Outcome read : reads) {
      touched[machine_.cache.lineOf(read.address)] = 1;
    }
    return static_cast<int>(std::ranges::count(touched, 1)) * machine_.cache.lineBytes;
  }

  // Places are numbered along each row of the cache's picture. An empty one holds -1.
  int lineHeldAt(int place) const {
    const int sets = machine_.cache.sets();
    return held_[place % sets * machine_.cache.ways + place / sets];
  }

  LineGrid tableGrid() const { return {machine_.cache, kLargestTableBytes, lines_}; }

  LineGrid cacheGrid() const {
    std::vector<LineState> places(held_.size());
    for (int place = 0; LineState & state : places) {
      const int line = lineHeldAt(place++);
      state = line < 0 ? LineState::Unread : lines_[line];
    }
    return {machine_.cache, machine_.cache.bytes, std::move(places)};
  }

  // The cycles that each pixel of the screen may take.
  double budget() const { return machine_.megahertz * 1e6 / rate_ / (kScreenWidth * kScreenHeight); }

  // The obvious way, and the table as if it never missed.
  CycleBars budgetBars() const {
    std::vector<Cost> costs;
    if (workload_.table == Table::Blend) {
      costs.push_back(threeMultipliesCost(multiplyCycles_));
    }
    if (withTable_ || costs.empty()) {
      costs.push_back(tableCost(workload_.table, layout_, 0));
    }
    const int rows = 1 + static_cast<int>(costs.size());
    return {std::move(costs), rows, budget()};
  }

  // The cycles that a pixel loses to misses.
  double waitingOf(TableMethod method) const {
    const auto& outcomes = outcomesOf({workload_.table, method, workload_.roughness}, layout_, machineNumber_);
    const int pixels = reads() / frame_.readsForPixel;
    return static_cast<double>(missesIn(outcomes)) * missCycles_ / pixels;
  }

  // The glow has no rival here, since its obvious way is a search of the palette.
  CycleBars modelBars() const {
    std::vector<Cost> costs{tableCost(workload_.table, layout_, waitingOf(TableMethod::Note))};
    if (workload_.table == Table::Blend) {
      costs.push_back(byteTablesCost(waitingOf(TableMethod::Bytes)));
      costs.push_back(threeMultipliesCost(multiplyCycles_));
      costs.push_back(packedCost(multiplyCycles_));
      if (machine_.hasMmx) {
        costs.push_back(mmxCost());
      }
    }
    return {std::move(costs), kModelRows, 0};
  }

  void writePlace(int address, Json& json) const {
    json.integer("address", address).integer("line", machine_.cache.lineOf(address));
    json.integer("set", machine_.cache.setOf(address));
  }

  void traceLine(int line, Json& json) const {
    int lineReads = 0;
    int lineMisses = 0;
    for (int read = 0; read < done_; ++read) {
      if (machine_.cache.lineOf(outcomes_[read].address) == line) {
        ++lineReads;
        lineMisses += outcomes_[read].isHit ? 0 : 1;
      }
    }
    writePlace(line * machine_.cache.lineBytes, json);
    json.word("state", kLineStateNames[static_cast<int>(tableGrid().stateOf(line))]);
    json.integer("lineReads", lineReads).integer("lineMisses", lineMisses);
  }

  Workload workload_;
  Layout layout_;
  int machineNumber_;
  Machine machine_;
  // Both are cached, and good for as long as this frame.
  const RecordedFrame& frame_;
  const std::vector<Outcome>& outcomes_;
  int rate_;
  bool withTable_;
  int multiplyCycles_;
  int missCycles_;
  // How many reads have been made by this tick.
  int done_;
  std::vector<LineState> lines_;
  std::vector<int> held_;
};

const Registered<CacheFigure> kFigure("cache", kParams);

} // namespace

} // namespace glowtable
