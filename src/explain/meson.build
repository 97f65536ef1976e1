sources = files('notation.c', 'prose.c')
