sources = files(
  'caption.c',
  'draft.c',
  'entries.c',
  'givens.c',
  'grid.c',
  'inks.c',
  'layers.c',
  'scan.c',
  'second_reader.c',
)
