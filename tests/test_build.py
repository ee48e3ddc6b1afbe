import os
import shutil
import subprocess
import sys
from pathlib import Path


def test_a_build_after_an_upgrade_holds_no_deleted_module(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "setup.py", tmp_path)
    (tmp_path / "setup.cfg").write_text("[options]\npackages = beachdeck\npackage_dir =\n  =src")
    package = tmp_path / "src" / "beachdeck"
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    built = tmp_path / "build" / "lib" / "beachdeck"
    built.mkdir(parents=True)
    (built / "deleted.py").touch()
    environment = os.environ | {"BEACHDECK_COMPILE": "0"}
    subprocess.run([sys.executable, "setup.py", "build"], cwd=tmp_path, env=environment, check=True)
    assert [path.name for path in built.iterdir()] == ["__init__.py"]
