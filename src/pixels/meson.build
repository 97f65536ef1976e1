sources = files('picture.c')
