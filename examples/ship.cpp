#include "glow/glow.h"
#include "hicolor/screen.h"

#include <SDL.h>
#include <stdexcept>

using namespace glowtable;

int main(int /*argc*/, char** /*argv*/) {
  const int width = 320, height = 200;
  // Five rows of digits, which pick the explosion's colours: 4 is soot and 8 is fire.
  const char* art = "000000444000000000004888400000044444444444440447447444744744004444444444400";
  Bytes ship(15, 5);
  for (std::uint8_t& pixel : ship.pixels) pixel = 27 * (*art++ - '0');
  std::vector<Rgba> background;
  for (int i = 0; i < width * height; ++i) {
    const int x = i % width, y = i / width;
    const bool isHill = y > 160 + 12 * std::sin(x / 37.0) + 5 * std::sin(x / 13.0);
    background.push_back(isHill ? rgb(16, 230 - y, 56) : rgb(y + y / 4, 20 + y / 2, 100));
  }
  Glow glow({.width = width, .height = height, .palette = Scheme::Ice, .background = background});
  HicolorScreen screen({.width = width, .height = height});

  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_CreateWindowAndRenderer(3 * width, 3 * height, 0, &window, &renderer);
  if (renderer == nullptr) throw std::runtime_error(SDL_GetError());
  SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, 0, width, height);

  double heading = -1.2;
  Point at{70, 150}, goal{200, 80};
  std::vector<std::pair<Point, int>> blasts{{at, 0}}; // Each has its place and its age.
  for (SDL_Event event;; SDL_Delay(16)) {
    while (SDL_PollEvent(&event) != 0) {
      if (event.type == SDL_QUIT) return 0;
      if (event.type == SDL_MOUSEMOTION) goal = {event.motion.x / 3, event.motion.y / 3};
      const bool clicks = event.type == SDL_MOUSEBUTTONDOWN;
      if (clicks) goal = {event.button.x / 3, event.button.y / 3};
      const int key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : 0;
      if (key == SDLK_LEFT || key == SDLK_RIGHT) goal = {key == SDLK_LEFT ? 40 : 280, at.y};
      if (key == SDLK_UP || key == SDLK_DOWN) goal = {at.x, key == SDLK_UP ? 40 : 160};
      const bool mayFire = blasts.empty() || blasts.back().second > 20;
      if (mayFire && (clicks || key == SDLK_SPACE)) blasts.emplace_back(at, 0);
    }
    const double across = std::cos(heading), down = std::sin(heading);
    heading +=
        across * (goal.y - at.y) > down * (goal.x - at.x) ? 0.08 : -0.08; // Turn to the goal.
    at = {at.x + roundToInt(3 * across), at.y + roundToInt(3 * down)};
    std::erase_if(blasts, [](const auto& blast) { return blast.second == 119; });

    glow.fade(1);
    glow.stamp({at.x - 16, at.y - 16, 32});
    screen.load(glow.present());
    for (auto& [place, age] : blasts) {
      screen.blit(screen.explosion(++age / 3, place.x), place.x - 56, place.y - 68);
    }
    screen.blit(ship, at.x - 7, at.y - 2);
    SDL_UpdateTexture(texture, nullptr, screen.present().data(), 4 * width);
    SDL_RenderCopy(renderer, texture, nullptr, nullptr);
    SDL_RenderPresent(renderer);
  }
}
