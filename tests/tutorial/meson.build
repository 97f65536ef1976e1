programs = ['tutorial']
