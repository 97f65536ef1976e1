programs = ['api']
