programs = ['board']
