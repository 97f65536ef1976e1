sources = files(
  'homography.c',
  'lattice.c',
  'picture.c',
  'sample.c',
)
