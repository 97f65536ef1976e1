use += ['explain']
helpers += files('fixture.c')
programs += ['basics']
