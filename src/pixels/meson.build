sources = files(
  'filters.c',
  'homography.c',
  'lattice.c',
  'picture.c',
  'pyramid.c',
  'sample.c',
)
