/* What light, a lens and a sensor do to a picture. */
#ifndef PM_TESTS_SYNTHETIC_EXPOSURE_H
#define PM_TESTS_SYNTHETIC_EXPOSURE_H

#include "synthetic/camera.h"

void expose(Picture *photo, uint64_t *seed, const Conditions *conditions);

#endif
