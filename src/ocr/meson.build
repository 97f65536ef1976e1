sources = files(
  'tesseract.c',
)
libraries = [cc.find_library('dl', required: false)]
