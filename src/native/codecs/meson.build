sources = files(
  'bmp.c',
  'child.c',
  'codecs.c',
  'exif.c',
  'gif.c',
  'heic.c',
  'jpeg.c',
  'jpeg_blocks.c',
  'pdf.c',
  'png.c',
  'pnm.c',
  'tiff.c',
  'tiff_file.c',
  'webp.c',
)
libraries = [
  cc.find_library('gif', has_headers: 'gif_lib.h'),
  dependency('libjpeg'),
  dependency('libpng', include_type: 'system'),
  dependency('libwebp'),
]

# These two are loaded on first use, so the build takes only their headers.
libraries += dependency('libtiff-4').partial_dependency(compile_args: true)
heif_dep = dependency('libheif', required: get_option('heif'))
if heif_dep.found()
  libraries += declare_dependency(
    compile_args: '-DHAVE_LIBHEIF',
    dependencies: heif_dep.partial_dependency(compile_args: true),
  )
endif
