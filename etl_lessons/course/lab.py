"""Start JupyterLab on a workspace."""

import os
from pathlib import Path
from urllib.parse import quote

from etl_lessons.course.lessons import COURSE_SETTING
from etl_lessons.practice.progress import STATE

SETTINGS = Path(__file__).parent / "jupyter"


def serve(folder: Path, course: Path, first: str, port: int | None, browser: bool) -> None:
    """Serve `folder` to this machine alone, open at the notebook `first`, until Ctrl-C."""
    os.chdir(folder)
    paths = [str(SETTINGS), *filter(None, [os.environ.get("JUPYTER_CONFIG_PATH")])]
    os.environ.update(
        {
            COURSE_SETTING: str(course),
            "JUPYTER_CONFIG_PATH": os.pathsep.join(paths),
            "JUPYTER_PREFER_ENV_PATH": "1",  # the kernel is this Python, whatever others exist
            "JUPYTERLAB_WORKSPACES_DIR": str(folder / STATE / "tabs"),
            "PYTHONSTARTUP": str(SETTINGS / "kernel_startup.py"),
        }
    )
    import zmq
    from jupyterlab.labapp import LabApp

    options = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,  # as in a container
        "ServerApp.log_level": "ERROR",  # its warnings are routine, and would alarm a student
        "LabApp.log_level": "ERROR",
        "MappingKernelManager.transport_encryption": "auto" if zmq.has("curve") else "disabled",
        "ServerApp.open_browser": browser,
        "LabApp.open_browser": browser,
        "LabApp.default_url": f"/lab/tree/{quote(first)}",
        "LabApp.extension_manager": "readonly",
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    if port:
        options |= {"ServerApp.port": port, "ServerApp.port_retries": 0}
    LabApp.launch_instance([f"--{name}={value}" for name, value in options.items()])
