programs = ['caption', 'decisions', 'pictures', 'screenshots']
use = ['scan', 'synthetic']
