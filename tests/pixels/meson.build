programs = ['pixels']
