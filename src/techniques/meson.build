sources = files('search.c')
