# Finds Inter among the system's packages and embeds two of its weights. Distributions differ in
# where they put it, and in whether it is OpenType or TrueType.
fs = import('fs')

font_folders = get_option('font_dir') != '' ? [get_option('font_dir')] : [
  '/usr/share/fonts/opentype/inter',
  '/usr/share/fonts/truetype/inter',
  '/usr/share/fonts/rsms-inter-fonts',
  '/usr/share/fonts/inter',
  '/usr/share/fonts/OTF',
  '/usr/share/fonts/TTF',
  '/usr/share/fonts/truetype',
  '/usr/local/share/fonts',
  '/usr/local/share/fonts/inter',
]

embedded_fonts = []
foreach weight : ['Regular', 'Bold']
  found = []
  foreach folder : font_folders
    foreach extension : ['otf', 'ttf']
      path = folder / 'Inter-@0@.@1@'.format(weight, extension)
      if fs.is_file(path)
        found += path
      endif
    endforeach
  endforeach
  if found.length() == 0
    error(
      'Inter-@0@.otf (or .ttf) was not found.'.format(weight),
      'Install the package fonts-inter, or name its folder with -Dfont_dir=FOLDER.',
    )
  endif
  embedded_fonts += embed.process(found[0], extra_args: ['--name', 'inter_' + weight.to_lower()])
endforeach
