programs = ['reader', 'writer']
helpers = files('reading.c')
