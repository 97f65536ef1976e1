sources = files('figure.c', 'step.c', 'technique.c')
