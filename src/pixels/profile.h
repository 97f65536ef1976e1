/* The grey levels along a short straight cut through a picture. */
#ifndef PM_PIXELS_PROFILE_H
#define PM_PIXELS_PROFILE_H

#include "pixels/instructions.h"
#include "pixels/interpolate.h"

enum {
    PROFILE_LENGTH = 32
};

/* Adds the level at the middle of each equal part of the way to `sums`, times BLEND_SCALE. */
void profile_add(const Picture *grey, Point from, Point to, Instructions instructions,
                 int sums[PROFILE_LENGTH]);

#endif
