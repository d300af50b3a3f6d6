"""Makes the package's page on PyPI from the README, and gives the package its links.

The release workflow gives the repository's address, as FIVEUP_REPOSITORY. Any other build has
no links, unless it is from an sdist that has them. GitHub's own variables would not do, as
they name whichever project's workflow is installing fiveup.
"""

import os
import re
from pathlib import Path

from hatchling.metadata.plugin.interface import MetadataHookInterface

INSTALL = """With Python 3.11 or later, install it and watch a game:

```sh
pip install fiveup
fiveup demo
```
"""


def project_urls(home, tag):
    server, owner, name = home.rsplit("/", 2)
    # Only github.com itself has a known address for a repository's Pages.
    pages = (
        f"https://{owner.lower()}.github.io/{name}/"
        if server == "https://github.com"
        else None
    )
    urls = {
        "Documentation": pages or f"{home}/blob/{tag}/docs/index.md",
        "Try it": pages and f"{pages}try/",
        "Source": home,
        "Changelog": f"{home}/blob/{tag}/CHANGELOG.md",
        "Issues": f"{home}/issues",
    }
    return {label: url for label, url in urls.items() if url}


def page(readme, urls, tag):
    """Return the README without its commands for a clone, and with no relative link."""
    text = re.sub(r"(?s)From a clone.*?```\n(?=\n)", INSTALL, readme, count=1)
    text = re.sub(
        r"(?s)Install and run the tests:.*?On Windows.*?\n\n", "", text, count=1
    )
    if "Try it" in urls:
        online = (
            f"[The manual]({urls['Documentation']}) also has the API reference, "
            f"and a page on which you can [play]({urls['Try it']})."
        )
        text = re.sub(r"(?s)The built manual also.*?--serve`\.", online, text)
    if home := urls.get("Source"):
        text = re.sub(r"(!\[.*?\]\()(?=docs/)", rf"\1{home}/raw/{tag}/", text)
        return text.replace("](docs/", f"]({home}/blob/{tag}/docs/")
    text = re.sub(r"!\[.*?\]\(docs/.*?\)\n\n", "", text)
    return re.sub(r"\[(.*?)\]\((docs/.*?)\)", r"\1 (`\2`)", text)


class Links(MetadataHookInterface):
    def update(self, metadata):
        if "readme" in metadata:
            return  # from an sdist, which has its page and its links already
        home = os.getenv("FIVEUP_REPOSITORY")
        tag = f"v{metadata['version']}"
        urls = project_urls(home, tag) if home else {}
        text = page(Path(self.root, "README.md").read_text("utf-8"), urls, tag)
        metadata.update(
            urls=urls, readme={"content-type": "text/markdown", "text": text}
        )
