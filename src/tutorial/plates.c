#include "tutorial/plates.h"

#include "draw/key.h"
#include "draw/render.h"
#include "draw/scene/paint.h"
#include "image/encode.h"

void plate_compose(const Plate *plate, Scene *scene, Placement *placement) {
    if (plate->kind == PLATE_INSET)
        compose_inset(scene, &plate->diagram, &plate->style);
    else if (plate->kind == PLATE_PHOTO)
        compose_overlay(scene, &plate->diagram, plate->photo, &plate->style);
    else if (plate->kind == PLATE_KEY)
        key_compose(scene, plate->roles, &plate->style);
    else
        compose_diagram(scene, &plate->diagram, &plate->style, placement);
}

/* Many sites that take Markdown refuse SVG, so it has PNG wherever the steps' files do. */
static DrawFormat format_on_page(const Publication *publication, PageFormat page) {
    return page == PAGE_MARKDOWN && publication->images & 1U << DRAW_PNG ? DRAW_PNG : DRAW_SVG;
}

static void add_path(Buffer *out, const Plate *plate, DrawFormat format) {
    buffer_printf(out, "%s%s.%s", plate->kind == PLATE_FILE ? "" : "figures/", plate->name,
                  plate->kind == PLATE_PHOTO ? "jpg" : draw_format_extension(format));
}

void plate_add_path(Buffer *out, const Plate *plate, const Publication *publication,
                    PageFormat page) {
    add_path(out, plate, format_on_page(publication, page));
}

static bool encode(const Plate *plate, const Scene *scene, DrawFormat format, Buffer *bytes,
                   Error *error) {
    if (plate->kind == PLATE_PHOTO)
        return image_encode_jpeg(&scene->photo, PHOTO_QUALITY, bytes, error);
    return render_scene(scene, &plate->style, format, bytes, error);
}

static bool write_file(const Plate *plate, const Scene *scene, DrawFormat format,
                       const Output *output, Error *error) {
    Buffer path = {0}, bytes = {0};
    add_path(&path, plate, format);
    bool written = (!path.failed || fail_out_of_memory(error)) &&
                   encode(plate, scene, format, &bytes, error) &&
                   output->write(output->context, path.data, bytes.data, bytes.size, error);
    buffer_free(&path);
    buffer_free(&bytes);
    return written;
}

/* bit = DrawFormat. A photo is one JPEG, whichever is asked for. */
static unsigned formats_to_write(const Plate *plate, const Publication *publication) {
    if (plate->kind == PLATE_FILE)
        return publication->images;
    unsigned formats = 0;
    if (publication->pages & 1U << PAGE_HTML && !publication->self_contained)
        formats |= 1U << format_on_page(publication, PAGE_HTML);
    if (publication->pages & 1U << PAGE_MARKDOWN)
        formats |= 1U << format_on_page(publication, PAGE_MARKDOWN);
    return plate->kind == PLATE_PHOTO && formats ? 1U << DRAW_SVG : formats;
}

bool plate_make(Plate *plate, Painter *painter, const Publication *publication, Error *error) {
    unsigned formats = formats_to_write(plate, publication);
    bool is_kept = plate->kind != PLATE_FILE && publication->self_contained &&
                   publication->pages & 1U << PAGE_HTML;
    if (!formats && !is_kept)
        return true;
    Scene *scene = painter_scene(painter);
    plate_compose(plate, scene, &plate->placement);
    plate->size = (Point){scene->width, scene->height};
    if (plate->kind == PLATE_PHOTO)
        buffer_add_text(&plate->description, "The photo that the puzzle was read from.");
    else if (plate->kind != PLATE_FILE)
        buffer_add_text(&plate->description, buffer_text(&scene->description));
    if (scene_failed(scene) || plate->description.failed)
        return fail_out_of_memory(error);
    for (DrawFormat format = 0; format < DRAW_FORMAT_COUNT; format++)
        if (formats & 1U << format &&
            !write_file(plate, scene, format, &publication->output, error))
            return false;
    return !is_kept || encode(plate, scene, DRAW_SVG, &plate->bytes, error);
}
