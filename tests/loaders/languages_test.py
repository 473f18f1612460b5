"""Runs the programs of docs/c.md, and checks the library that they link."""

import re
import unittest

from packs import BUILD, SOURCE, run, write_block

LIBRARY = BUILD / "lib/libassetrt.so"
STANDS = "The fox stands at y = 208."  # The top of the ground in content/levels/forest.xml.


class C(unittest.TestCase):
    def test_the_manuals_program(self):
        source = write_block("c.md", "c", "main.c")
        strict = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        run("cc", *strict, source, "-I", SOURCE / "runtime/include", LIBRARY, cwd=source.parent)
        self.assertIn(STANDS, run("./a.out", cwd=source.parent))

    def test_the_manuals_command_for_a_library_that_is_not_installed(self):
        folder = write_block("c.md", "c", "main.c").parent
        run("env", f"ASSETC={SOURCE}", "sh", write_block("c.md", "sh", "compile.sh"), cwd=folder)
        self.assertIn(STANDS, run("env", "-u", "LD_LIBRARY_PATH", "./a.out", cwd=folder))

    def test_the_library_exports_the_headers_functions_and_needs_no_graphics(self):
        exported = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", LIBRARY).split()
        header = (SOURCE / "runtime/include/assetrt/assetrt.h").read_text()
        self.assertCountEqual(exported, re.findall(r"(?m)^ASSETRT_API [^(]*?(\w+)\(", header))
        self.assertNotRegex(run("ldd", LIBRARY), "SDL|GL|X11")


class Rust(unittest.TestCase):
    def test_the_manuals_program(self):
        source = write_block("c.md", "rust", "main.rs")
        run("rustc", "--edition=2021", source, "-L", LIBRARY.parent, cwd=source.parent)
        self.assertIn(STANDS, run("./main", cwd=source.parent))


class Csharp(unittest.TestCase):
    def test_the_manuals_program(self):
        source = write_block("c.md", "csharp", "main.cs")
        run("mcs", source, cwd=source.parent)
        self.assertIn(STANDS, run("mono", "main.exe", cwd=source.parent))


if __name__ == "__main__":
    unittest.main()
