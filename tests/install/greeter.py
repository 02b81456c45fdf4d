"""What the tests that build samples/library share."""

import os

CLANG = os.environ.get("CLANG", "clang++-16")
GREETING = 'let greet name = "Hello, " ^ name\n'
