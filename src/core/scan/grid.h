/* Reading one located grid. */
#ifndef PM_SCAN_GRID_H
#define PM_SCAN_GRID_H

#include "ocr/plugin.h"
#include "scan/verdict.h"

typedef struct GridRequest {
    const Picture *picture;
    const LocatedGrid *located;
    ScanOcr ocr;
} GridRequest;

typedef struct Readers {
    CellReader *cells;
    GridModel *model;
    Tesseract *tesseract;
} Readers;

/* `grid` is complete for GRID_CUT_OFF and above. */
bool grid_read(const Readers *readers, const GridRequest *request, ScannedGrid *grid,
               GridVerdict *verdict, Error *error);

#endif
