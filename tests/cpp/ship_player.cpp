// Plays examples/ship.cpp, which is compiled with these in place of two of SDL's functions. Before each frame it obeys
// one line of its input, and "show" writes the window's pixels to its output.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace {

void show(SDL_Renderer* renderer) {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer, &width, &height);
  std::vector<char> rgba(std::size_t{4} * width * height);
  SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, rgba.data(), 4 * width);
  std::cout.write(rgba.data(), std::ssize(rgba));
}

} // namespace

extern "C" void skipDelay(Uint32 /*milliseconds*/) {}

extern "C" void playFrame(SDL_Renderer* renderer) {
  std::string line;
  std::string action;
  SDL_Event event{};
  event.type = std::getline(std::cin, line) ? SDL_USEREVENT : SDL_QUIT;
  std::istringstream words(line);
  words >> action;
  if (action == "show") {
    show(renderer);
  } else if (action == "move") {
    event.type = SDL_MOUSEMOTION;
    words >> event.motion.x >> event.motion.y;
  } else if (action == "click") {
    event.type = SDL_MOUSEBUTTONDOWN;
    words >> event.button.x >> event.button.y;
  } else if (action == "key") {
    words >> action;
    event.type = SDL_KEYDOWN;
    event.key.keysym.sym = SDL_GetKeyFromName(action.c_str());
  }
  SDL_PushEvent(&event);
}
