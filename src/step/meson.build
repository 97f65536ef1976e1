sources = files(
  'check.c',
  'check/deadly.c',
  'check/refute.c',
  'check/replay.c',
  'figure.c',
  'proof.c',
  'rule.c',
  'step.c',
  'technique.c',
)
sources += files('shapes/chain.c')
