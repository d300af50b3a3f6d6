"""An MkDocs hook that publishes the schema beside the manual."""

import importlib.resources

from mkdocs.structure.files import File


def on_files(files, config):
    schema = (importlib.resources.files("fiveup") / "schema.json").read_text()
    files.append(File.generated(config, "schema.json", content=schema))
