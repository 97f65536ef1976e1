sources = files('buffer.c', 'error.c', 'list.c', 'utf8.c')
