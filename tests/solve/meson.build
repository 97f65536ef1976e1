programs = ['paths', 'hints', 'diagnoses']
helpers = files('solving.c')
