// Draws figures natively, under the sanitizers, for tests/engine/support/native.js.
// Each line of input is a figure's name and then its values, as `Params` reads them.
// Each answer is a line of JSON, [layout, measure, [each pane's trace at its centre]], and then the panes' bytes.
#include "figures/shared/registry.h"

#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

using namespace glowtable;

namespace {

std::ostream& operator<<(std::ostream& out, const Json& json) {
  return out.write(json.text().data(), std::ssize(json.text()));
}

void answer(const Frame& frame) {
  std::cout << '[' << frame.layout() << ',' << frame.measure() << ",[";
  for (int index = 0; const Pane& pane : frame.panes()) {
    std::cout << (index == 0 ? "" : ",") << frame.trace(index, {pane.picture.width / 2, pane.picture.height / 2});
    ++index;
  }
  std::cout << "]]\n";
  for (const Pane& pane : frame.panes()) {
    const auto bytes = std::as_bytes(std::span{pane.picture.pixels});
    std::cout.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  }
}

} // namespace

int main() {
  const auto types = figureTypes();
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    std::string name;
    words >> name;
    const auto type =
        std::find_if(types.begin(), types.end(), [&](const FigureType* one) { return name == one->name; });
    if (type == types.end()) {
      std::cerr << "There is no figure named " << name << '\n';
      return 1;
    }
    answer(Frame(**type, std::vector<int>(std::istream_iterator<int>(words), {})));
  }
}
