// glowtable/draw. Each instance of this module holds one object, in memory that never grows, so JavaScript keeps its
// views. It writes an argument into the inbox before a call, and has checked everything.
#include "bindings/exchange.h"
#include "glow/glow.h"
#include "hicolor/screen.h"

#include <cstdlib>

namespace glowtable {

namespace {

std::unique_ptr<Glow> glow;
std::unique_ptr<HicolorScreen> screen;
std::uint8_t* inbox = nullptr;

// It is not cleared, so the system gives it pages only as they are used.
View openInbox(int length) {
  inbox = static_cast<std::uint8_t*>(std::malloc(length));
  return viewOf(std::span(inbox, length));
}

template <class Element> std::span<const Element> inboxAs(int count, std::size_t offset = 0) {
  return {reinterpret_cast<const Element*>(inbox + offset), static_cast<std::size_t>(count)};
}

// Inbox: texture, background. Returns the intensities.
View makeGlow(int width, int height, int palette, bool hasTexture, bool hasBackground) {
  GlowOptions options{width, height, static_cast<Scheme>(palette)};
  options.texture = hasTexture ? inboxAs<Texture>(1)[0] : options.texture;
  const auto background = inboxAs<Rgba>(hasBackground ? width * height : 0, sizeof(Texture));
  options.background.assign(background.begin(), background.end());
  glow = std::make_unique<Glow>(options);
  return viewOf(glow->intensities());
}

void stamp(int count) { glow->stamp(inboxAs<Stamp>(count)); }
void fade(int amount) { glow->fade(amount); }

// Inbox: effects. Returns the pixels.
View makeScreen(int width, int height, int format, bool hasEffects) {
  ScreenOptions options{width, height, static_cast<Format>(format)};
  options.effects = hasEffects ? inboxAs<Effects>(1)[0] : options.effects;
  screen = std::make_unique<HicolorScreen>(options);
  return viewOf(screen->pixels());
}

void load(int pixels) { screen->load(inboxAs<Rgba>(pixels)); }

// Inbox: effects, the sprite's pixels.
void blit(int width, int height, int left, int top, bool hasEffects) {
  const Sprite sprite(width, height, inboxAs<std::uint8_t>(width * height, sizeof(Effects)));
  if (hasEffects) {
    screen->blit(sprite, left, top, inboxAs<Effects>(1)[0]);
  } else {
    screen->blit(sprite, left, top);
  }
}

View explosion(int frame, int seed) { return viewOf(keep(explosionFrame(frame, seed)).pixels); }

// The address of the pixels, since a view would be a new object in every frame.
std::uintptr_t presentFrame() {
  return reinterpret_cast<std::uintptr_t>((glow ? glow->present() : screen->present()).data());
}

} // namespace

EMSCRIPTEN_BINDINGS(draw) {
  emscripten::function("openInbox", &openInbox);
  emscripten::function("makeGlow", &makeGlow);
  emscripten::function("stamp", &stamp);
  emscripten::function("fade", &fade);
  emscripten::function("makeScreen", &makeScreen);
  emscripten::function("load", &load);
  emscripten::function("blit", &blit);
  emscripten::function("explosion", &explosion);
  emscripten::function("present", &presentFrame);
}

} // namespace glowtable
