sources = files('buffer.c', 'error.c', 'list.c')
