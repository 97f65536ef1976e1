programs = ['lessons']

executable(
  'mine_lessons',
  '../tools/mine_lessons.c',
  dependencies: [test_dep, layer_deps['lessons']],
  build_by_default: false,
)
