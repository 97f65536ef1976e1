programs = ['diagrams', 'files']
use = ['draw', 'solve', 'formats']
helpers = files('specimen.c')
