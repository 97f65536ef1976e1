programs = ['reading']
use = ['ocr', 'synthetic']
