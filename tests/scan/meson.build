programs = ['caption', 'decisions', 'pages', 'pictures', 'screenshots', 'verdicts', 'without_tesseract']
use = [synthetic_dep]
