sources = files(
  'check.c',
  'check/deadly.c',
  'check/refute.c',
  'figure.c',
  'step.c',
  'technique.c',
)
