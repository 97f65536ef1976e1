sources = files(
  'candidate.c',
  'contents.c',
  'corners.c',
  'grow.c',
  'locate.c',
  'mesh.c',
  'seeds.c',
  'stages.c',
  'strip.c',
  'survey.c',
  'trace.c',
  'window.c',
)
