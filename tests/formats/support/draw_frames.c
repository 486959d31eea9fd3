/* Writes both frames of an exported header as RGBA, and then any blend table, with the source as the high byte. */
#include "glowtable.h"
#include "glowtable.h" /* A second time, which must do no harm. */

#include <stdio.h>

static void put(const uint8_t rgb[3]) {
  fwrite(rgb, 1, 3, stdout);
  putchar(255);
}

int main(void) {
  static uint8_t indices[GLOWTABLE_PIXELS];
  static uint16_t screen[GLOWTABLE_PIXELS];
  static glowtable_hicolor tables;

  glowtable_draw_glow(indices);
  for (int i = 0; i < GLOWTABLE_PIXELS; ++i) put(glowtable_palette[indices[i]]);

  glowtable_build_hicolor(&tables);
  glowtable_draw_explosions(&tables, screen);
  for (int i = 0; i < GLOWTABLE_PIXELS; ++i) {
    uint8_t rgb[3];
    glowtable_to_rgb(screen[i], rgb);
    put(rgb);
  }
#ifdef WITH_TABLE
  for (int i = 0; i < 65536; ++i) putchar(glowtable_blend_indices((uint8_t)(i >> 8), (uint8_t)i));
#endif
  return 0;
}
