/* Writes the frames at the ticks in its arguments, as RGBA. */
#include "sketch.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  static unsigned char indices[SKETCH_PIXELS];
  for (int frame = 1; frame < argc; ++frame) {
    sketch_draw(strtoul(argv[frame], NULL, 10), indices);
    for (int pixel = 0; pixel < SKETCH_PIXELS; ++pixel) {
      fwrite(sketch_palette[indices[pixel]], 1, 3, stdout);
      putchar(255);
    }
  }
  return 0;
}
