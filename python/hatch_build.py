"""Builds the jars that the package holds. A source archive already has them."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JarsHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if not (root / "bridge").is_dir():
            return
        maven = shutil.which("mvn")
        if maven is None:
            raise RuntimeError("building Tubes needs a JDK, 17 or later, and Maven 3.8 or later (mvn) on the PATH")
        jars = root / "tubes" / "jars"
        shutil.rmtree(jars, ignore_errors=True)
        goals = ["-B", "-q", "-Dmaven.test.skip=true", "-Ppython", "-pl", "python/bridge", "-am", "package"]
        subprocess.run([maven, *goals], cwd=root.parent, check=True)
        shutil.copy(root / "bridge" / "target" / "tubes-python.jar", jars)
        shutil.copy(root.parent / "NOTICE", jars)
        shutil.copytree(root.parent / "runtime" / "src" / "main" / "licenses", jars / "licenses")
