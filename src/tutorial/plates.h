/* Making a document's pictures. */
#ifndef PM_TUTORIAL_PLATES_H
#define PM_TUTORIAL_PLATES_H

#include "tutorial/document.h"

/* Replaces the scene's contents. `placement` may be NULL. */
void plate_compose(const Plate *plate, Scene *scene, Placement *placement);

/* Writes the files that the publication needs of the plate, and notes in it what pages need. */
bool plate_make(Plate *plate, Painter *painter, const Publication *publication, Error *error);

/* Adds the path by which a page shows the plate. */
void plate_add_path(Buffer *out, const Plate *plate, const Publication *publication,
                    PageFormat page);

#endif
