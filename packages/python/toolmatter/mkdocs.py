"""The MkDocs plugin: `plugins: [toolmatter]`."""

from __future__ import annotations

import json
import logging
import subprocess
from pathlib import Path
from typing import Any

from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger

from . import binary_path

LEVELS = {"note": logging.INFO, "warning": logging.WARNING}

log = get_plugin_logger("toolmatter")


class Plugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """Runs `toolmatter inject` after each build, those of `mkdocs serve` included."""

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """The binary checks the options, as it does the keys of `toolmatter.yaml`."""
        self.options = options
        return super().load_config({}, config_file_path)

    # Last, so that it sees what the other plugins have written.
    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        command = [str(binary_path()), "inject", config.site_dir, "--json", "--plugin"]
        command.append(f"--content={config.docs_dir}")
        if config.site_url and not self.options.get("base_url"):
            command.append(f"--base-url={config.site_url}")
        root = Path(config.config_file_path or "mkdocs.yml").parent
        run = subprocess.run(
            command,
            # YAML reads a date as an object that JSON does not know.
            input=json.dumps({"root": str(root), "options": self.options}, default=str),
            capture_output=True,
            encoding="utf-8",
        )
        if not run.stdout:
            raise PluginError(f"toolmatter ended with {run.returncode}.\n{run.stderr}")

        report = json.loads(run.stdout)
        errors = []
        for diagnostic in report["diagnostics"]:
            if diagnostic["severity"] == "error":
                errors.append(diagnostic["rendered"])
            else:
                log.log(LEVELS[diagnostic["severity"]], diagnostic["rendered"])
        if not report["ok"]:
            raise PluginError("\n".join(["toolmatter could not add the tools.", *errors]))
        log.info(report["summary"])
