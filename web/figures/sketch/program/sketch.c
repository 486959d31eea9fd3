/* The glow: stamps add up in one buffer, a background fills another, and each pair of values picks a colour. */

/* A fused multiply-add rounds differently. GCC leaves them out under -std=c99. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

#include "sketch.h"
#include "arithmetic.h"
#include "motion.h"
#include "waves.h"

#include <string.h>

typedef struct {
  int32_t i, s, d, x, y, t;
} RuleInputs;

#include "data.h"
#include "rules.h"

/* Adds one scaled copy of the footprint, clipped on all sides. */
static void add_stamp(unsigned char *foreground, int left, int top, int size) {
  const int32_t step = ((int32_t)32 << 16) / size; /* 16.16 fixed point */
  for (int j = top < 0 ? -top : 0; j < size && top + j < SKETCH_HEIGHT; ++j) {
    const unsigned char *texels = footprint + (((step >> 1) + j * step) >> 16) * 32;
    unsigned char *row = foreground + (top + j) * SKETCH_WIDTH;
    for (int i = left < 0 ? -left : 0; i < size && left + i < SKETCH_WIDTH; ++i) {
      /* The sum wraps before it is clamped. */
      const int sum = (row[left + i] + texels[((step >> 1) + i * step) >> 16]) & 255;
      row[left + i] = (unsigned char)(sum < 63 ? sum : 63);
    }
  }
}

static void draw_foreground(unsigned char *foreground, int tick, int t) {
  const SketchMoment moment = sketch_moment(&motion, tick);
  memset(foreground, 0, SKETCH_PIXELS);
  for (int i = 0; i < motion.points; ++i) {
    const RuleInputs at = {i, i * 256 / motion.points, i * motion.spacing / 256, path[i].x / 16, path[i].y / 16, t};
    const SketchRuled ruled = {motion_rule(at), size_rule(at), brightness_rule(at)};
    const SketchStamp stamp = sketch_stamp(&motion, &moment, i, path[i], ruled);
    for (int time = 0; time < stamp.times; ++time) add_stamp(foreground, stamp.left, stamp.top, stamp.size);
  }
}

/* These do not depend on time, so they are worked out once. */
static WaveBytes waves[SKETCH_PIXELS];
static unsigned char crests[256];

static void prepare_background(void) {
  for (int pixel = 0; pixel < SKETCH_PIXELS; ++pixel) {
    const double x = pixel % SKETCH_WIDTH + 0.5 - SKETCH_WIDTH / 2, y = pixel / SKETCH_WIDTH + 0.5 - SKETCH_HEIGHT / 2;
    waves[pixel] = quantiseWave(SKETCH_BACKGROUND(x, y));
  }
  for (int phase = 0; phase < 256; ++phase) crests[phase] = crestAt(phase);
}

static int secondary_at(int pixel, int t) {
#ifdef SKETCH_HAS_COLOURS
  return picture_index[pixel];
#endif
  int level = waveLevel(crests, waves[pixel], driftOf(SKETCH_BACKGROUND, t));
#ifdef SKETCH_HAS_PICTURE
  level = (picture_level[pixel] * picture_alpha[pixel] + level * (255 - picture_alpha[pixel]) + 127) / 255;
#endif
  return level * (SKETCH_BACKDROP * 256 / 100) >> 8;
}

void sketch_draw(unsigned long ticks, unsigned char indices[SKETCH_PIXELS]) {
  const int tick = (int)(ticks % SKETCH_LOOP), t = tick * 256 / SKETCH_LOOP;
  if (crests[0] == 0) prepare_background();
  draw_foreground(indices, tick, t);
  /* Two reads and one look-up choose each pixel's colour. */
  for (int pixel = 0; pixel < SKETCH_PIXELS; ++pixel) {
    indices[pixel] = lookup[indices[pixel] << 8 | secondary_at(pixel, t)];
  }
}
