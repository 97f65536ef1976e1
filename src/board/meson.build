sources = files('board.c', 'exact.c', 'geometry.c', 'position.c')
