programs = ['locate']
use += 'synthetic'
