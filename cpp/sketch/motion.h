/* Where one point of a sketch is stamped at one tick. This file is C99 as well as C++, and uses integers alone: the
 * page draws with it, and the C export holds the same text. */
#ifndef SKETCH_MOTION_H
#define SKETCH_MOTION_H

/* NOLINTBEGIN(modernize-*,performance-enum-size,cppcoreguidelines-*) */

/* In ticks, 60 to the second. At rest, all is written and faces the viewer. */
enum { SKETCH_LOOP = 240, SKETCH_REST = 150 };
enum { SKETCH_TURN_OFF, SKETCH_TURN_SWAY, SKETCH_TURN_SPIN };
enum { SKETCH_PUSH_UP, SKETCH_PUSH_RIGHT, SKETCH_PUSH_NEAR, SKETCH_PUSH_ASIDE };

/* In 16ths of a pixel from the screen's centre. The path's heading there is in 256ths of a turn. */
typedef struct {
  short x, y, heading;
} SketchPoint;

typedef struct {
  int points;  /* how many the path has */
  int spacing; /* between them, in 256ths of a pixel */
  int size;    /* of a stamp, in 16ths of a pixel */
  int writes, turn, ripple, push;
} SketchMotion;

/* What the three rules gave for one point: a push in 16ths of a pixel, and two shares of 256. */
typedef struct {
  int push, size, brightness;
} SketchRuled;

/* Every stamp is equally bright, so a brighter point is stamped more times. */
typedef struct {
  int left, top, size, times;
} SketchStamp;

/* What is the same for all of a frame's points. Sines and cosines are shares of 4,096. */
typedef struct {
  int tick, phase, yaw_sine, yaw_cosine, pitch_sine, pitch_cosine;
} SketchMoment;

static inline int sketch_clamp(int value, int low, int high) {
  const int raised = value < low ? low : value;
  return raised > high ? high : raised;
}

/* 4,096 steps a turn, giving -4,096 to 4,096: a parabola, bent towards the sine by its own square. */
static inline int sketch_sine(int angle) {
  const int half = angle & 2047;
  const int parabola = half * (2048 - half) / 256;
  const int height = parabola - parabola * (4096 - parabola) / 18204;
  return (angle & 2048) != 0 ? -height : height;
}

static inline SketchMoment sketch_moment(const SketchMotion* motion, int tick) {
  const int phase = (tick + SKETCH_LOOP - SKETCH_REST) % SKETCH_LOOP * 4096 / SKETCH_LOOP;
  SketchMoment moment = {tick, phase, 0, 4096, 0, 4096};
  if (motion->turn != SKETCH_TURN_OFF) {
    /* A spin lingers while it can be read. */
    const int yaw = motion->turn == SKETCH_TURN_SPIN ? phase - sketch_sine(phase) / 7 : sketch_sine(phase) / 12;
    const int pitch = sketch_sine(2 * phase) / 30;
    moment.yaw_sine = sketch_sine(yaw);
    moment.yaw_cosine = sketch_sine(yaw + 1024);
    moment.pitch_sine = sketch_sine(pitch);
    moment.pitch_cosine = sketch_sine(pitch + 1024);
  }
  return moment;
}

/* The pen flares as it passes, and before the loop ends the ink fades in the order that it was laid. */
static inline SketchRuled sketch_written(SketchRuled ruled, int along, int tick) {
  const int behind_pen = tick * 40 - along;
  const int flare = sketch_clamp(256 - 2 * behind_pen, 0, 256);
  const int ink = behind_pen > 0 ? sketch_clamp(along + (SKETCH_LOOP - tick) * 160 - 4096, 0, 2048) : 0;
  ruled.size += ruled.size * flare * flare / 70000;
  ruled.brightness = (ruled.brightness + flare) * ink / 2048;
  return ruled;
}

static inline SketchStamp sketch_stamp(const SketchMotion* motion, const SketchMoment* moment, int number,
                                       SketchPoint point, SketchRuled ruled) {
  enum { EYE = 6400 };
  const int push = sketch_clamp(ruled.push, -2048, 2048);
  int x = point.x;
  int y = point.y;
  int z = 0;
  ruled.size = sketch_clamp(ruled.size, 0, 1024);
  ruled.brightness = sketch_clamp(ruled.brightness, 0, 1024);
  if (motion->writes != 0) {
    ruled = sketch_written(ruled, number * 4096 / motion->points, moment->tick);
  }
  if (motion->ripple != 0) {
    const int wave = 2 * moment->phase - x * 3 / 2 - y / 2;
    y += motion->ripple * sketch_sine(wave) / 256;
    z += motion->ripple * sketch_sine(wave + 1024) / 96;
  }
  if (motion->push == SKETCH_PUSH_ASIDE) {
    x += push * sketch_sine(16 * point.heading) / 4096;
    y -= push * sketch_sine(16 * point.heading + 1024) / 4096;
  } else {
    x += motion->push == SKETCH_PUSH_RIGHT ? push : 0;
    y -= motion->push == SKETCH_PUSH_UP ? push : 0;
    z += motion->push == SKETCH_PUSH_NEAR ? push : 0;
  }

  const int across = (x * moment->yaw_cosine - z * moment->yaw_sine) / 4096;
  const int turned = (x * moment->yaw_sine + z * moment->yaw_cosine) / 4096;
  const int down = (y * moment->pitch_cosine - turned * moment->pitch_sine) / 4096;
  const int depth = (y * moment->pitch_sine + turned * moment->pitch_cosine) / 4096;
  /* 1,024 at the depth of the screen. A stamp's size follows its square, so that depth reads at a glance. */
  const int nearness = EYE * 1024 / sketch_clamp(EYE - depth, EYE / 2, 3 * EYE);
  const int size = motion->size * ruled.size / 256 * (nearness * nearness / 1024) / 1024;

  /* A stamp has no fractions of a pixel. Neighbours round up or down in turn, which stands in for them. */
  SketchStamp stamp;
  stamp.size = sketch_clamp((size + (number * 11 & 15)) / 16, 1, 160);
  /* The 1,024 pixels keep the sums positive, so that they round alike on both sides of the screen. */
  stamp.left = (across * nearness / 1024 + 16 * (1024 + 160) - 8 * stamp.size + 4 + (number * 193 & 255) / 32) / 16;
  stamp.top = (down * nearness / 1024 + 16 * (1024 + 100) - 8 * stamp.size + 4 + (number * 146 & 255) / 32) / 16;
  stamp.left -= 1024;
  stamp.top -= 1024;
  stamp.times = size < 16 ? 0 : (ruled.brightness + (number * 159 & 255)) / 256;
  return stamp;
}

/* NOLINTEND(modernize-*,performance-enum-size,cppcoreguidelines-*) */

#endif
