programs = ['caption', 'decisions', 'pictures']
use = ['scan', 'synthetic']
