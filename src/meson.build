# Each folder, in order, with the folders that it may use directly. Its meson.build sets
# `sources` and `libraries` (third-party ones). tests/layers.py holds the includes to this table.
layers = {
  'base': [],
  'board': ['base'],
  'formats': ['board'],
  'pixels': ['base'],
  'image': ['pixels'],
  'locate': ['pixels'],
  'ocr': ['pixels'],
  'scan': ['locate', 'ocr', 'board'],
  'step': ['board'],
  'techniques': ['step'],
  'explain': ['step'],
  'solve': ['techniques', 'explain'],
  'lessons': ['solve', 'explain'],
  'draw': ['explain', 'image'],
  'tutorial': ['draw', 'lessons'],
  'api': ['tutorial', 'scan', 'formats'],
}

layer_deps = {}
layer_archives = []
third_party = []
foreach layer, uses : layers
  sources = []
  libraries = []
  subdir(layer)
  below = [math_dep] + libraries
  foreach used : uses
    below += layer_deps[used]
  endforeach
  archive = []
  if sources.length() > 0
    archive = static_library(
      layer,
      sources,
      include_directories: [private_include, public_include],
      dependencies: below,
      pic: true,
    )
  endif
  layer_archives += archive
  third_party += libraries
  layer_deps += {
    layer: declare_dependency(
      link_with: archive,
      dependencies: below,
      include_directories: [private_include, public_include],
    ),
  }
endforeach
