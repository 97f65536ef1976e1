/* A scene, painted by cairo. */
#ifndef PM_DRAW_SCENE_PAINT_H
#define PM_DRAW_SCENE_PAINT_H

#include "draw/scene/scene.h"

enum {
    PHOTO_QUALITY = 82
}; /* of the JPEG that holds a photo inside an SVG or a PDF */

/* Paints on a PDF page, whose text stays text. False when out of memory. */
bool paint_page(cairo_t *cairo, const Scene *scene, double scale);

/* Paints `width` by `height` pixels: RGB, or RGBA if the scene has no background. */
bool paint_picture(Picture *picture, const Scene *scene, int width, int height);

#endif
