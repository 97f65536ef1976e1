programs = ['decisions', 'pictures']
use = ['scan', 'synthetic']
