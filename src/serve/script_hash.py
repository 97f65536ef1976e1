"""Print the C definition of the hash by which a security policy allows the lessons' script."""
from __future__ import annotations

import base64
import hashlib
import sys
from pathlib import Path

# In a page, the script starts on the line after its tag.
digest = hashlib.sha256(b"\n" + Path(sys.argv[1]).read_bytes()).digest()
print(f'#define LESSON_SCRIPT_HASH "sha256-{base64.b64encode(digest).decode()}"')
