"""Builds the manual into site/: python tools/manual.py [--serve]

Beside the pages, the site gets the schema and all that the "Try it" page runs: Pyodide,
attrs, and a pure wheel built from this checkout. The rulebook gets each rule's code.
It needs the `docs` extra, and npm.
"""

import argparse
import ast
import contextlib
import functools
import http.server
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "site"
# Whoever searches for a word of the game wants its rule first, and for a task its guide. The API
# has a little help, so that the entry for a name comes before the pages that use it.
SEARCH_BOOSTS = {"questions": 10, "rulebook": 7, "variants": 2, "calls": 2}
SEARCH_BOOSTS |= {"apps": 2.5, "bots": 2.5, "scorekeeper": 2.5}
SEARCH_BOOSTS |= {"core": 1.5, "modules": 1.5}
SMALL_WORDS = """
a am an and are as at be by can did do does for get happen happens has have he how i if in is it
me my of on or our should so that the their them there they this to u us was we what with would
you your
"""
PYODIDE_VERSION = "314.0.8"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def build(builder: str) -> None:
    """Build from a copy, so that nothing generated is left in docs/ to go stale."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        caches = shutil.ignore_patterns("__pycache__")
        for name in "docs", "src":
            shutil.copytree(ROOT / name, copy / name, ignore=caches)
        shutil.copy(ROOT / "mkdocs.yml", copy)
        shutil.copy(ROOT / "src/fiveup/schema.json", copy / "docs")
        add_runtime(copy / "docs/try")
        for page in copy.glob("docs/**/*.md"):
            boost = SEARCH_BOOSTS.get(page.stem)
            front = f"---\nsearch:\n  boost: {boost}\n---\n\n" if boost else ""
            page.write_text(front + for_the_site(page.read_text("utf-8")), "utf-8")
        run_module(builder, "build", "--strict", cwd=copy, SEPARATOR=separator())
        for page in copy.glob("site/**/*.html"):
            page.write_text(with_whole_names(page.read_text("utf-8")), "utf-8")
        if builder == "mkdocs":  # Zensical has another search
            (worker,) = copy.glob("site/assets/javascripts/workers/search.*.js")
            script = (ROOT / "tools/search.js").read_bytes()
            worker.write_bytes(script + worker.read_bytes())
        shutil.rmtree(SITE, ignore_errors=True)
        shutil.copytree(copy / "site", SITE)


def for_the_site(page: str) -> str:
    """Return a page with each rule's code folded into it, as a site has no source to link to."""
    page = page.replace("../src/fiveup/schema.json", "schema.json")
    page = re.sub(r"\.\./src/fiveup/\S*/(errors|causes)\.py", "api/core.md", page)
    # In the search, an example that uses a name would outrank the API's entry for it.
    unsearched = r"<section markdown data-search-exclude>\n\n\g<0>\n\n</section>"
    page = re.sub(r"(?ms)^```py(con|thon)$.*?^```$", unsearched, page)
    return re.sub("(?m)^The code: .*", lambda line: folded_code(line[0]), page)


def separator() -> str:
    """Return the pattern for what the search skips: punctuation, small words and endings.

    Material applies neither its stop words nor its stemmer to a question, so "doubles" would
    not find "double". But it applies this pattern to pages and questions alike.
    """

    def any_of(words: str) -> str:
        either_case = re.sub("[a-z]", lambda c: f"[{c[0]}{c[0].upper()}]", words)
        return f"(?:{'|'.join(either_case.split())})"

    punctuation = r'[\s\-.,:;!?()"“”/]+'
    small_word = rf"\b{any_of(SMALL_WORDS)}\b(?!'t)"
    ending = rf"'s\b|\B{any_of('ing ed es e s')}\b"
    return f"{punctuation}|{small_word}|{ending}"


def with_whole_names(html: str) -> str:
    """Mark each tile's name in a page's text, as a browser would break it at the hyphen."""
    outside_a_tag = r"(?<![\w-])[0-6]-[0-6](?![\w-])(?=[^<>]*<)"
    return re.sub(outside_a_tag, r'<span class="name">\g<0></span>', html)


def folded_code(line: str) -> str:
    code = []
    for names, path in re.findall(r"(`.*?`) in \[.*?\]\(\.\./src/(.*?)\)", line):
        source = (ROOT / "src" / path).read_text("utf-8")
        found = {getattr(node, "name", ""): node for node in ast.parse(source).body}
        wanted = (found[name] for name in re.findall(r"\w+", names))
        shown = (f"{ast.get_source_segment(source, node)}\n" for node in wanted)
        code.append(f"# {path}\n" + "\n".join(shown))
    return (
        '<details class="quote" markdown data-search-exclude>\n'
        "<summary>This rule in fiveup's source</summary>\n\n"
        "```python\n" + "\n".join(code) + "```\n\n</details>"
    )


def add_runtime(page: Path) -> None:
    """Gather what the page's worker downloads, and list it in files.json."""
    runtime = page / "runtime"
    runtime.mkdir()
    add_pyodide(runtime)
    # This brings attrs too, as fiveup's one dependency.
    run_module(
        "pip", "wheel", "--quiet", str(ROOT), cwd=runtime, FIVEUP_COMPILE="never"
    )
    shutil.make_archive(str(runtime / "tryit"), "zip", page, "tryit")
    sizes = {path.name: path.stat().st_size for path in sorted(runtime.iterdir())}
    packages = [name for name in sizes if name not in PYODIDE_FILES]
    (runtime / "files.json").write_text(
        json.dumps({"sizes": sizes, "packages": packages})
    )


def add_pyodide(runtime: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("The manual needs npm, which comes with Node.js, to fetch Pyodide.")
    with tempfile.TemporaryDirectory() as folder:
        pack = [npm, "pack", "--loglevel=error", f"pyodide@{PYODIDE_VERSION}"]
        subprocess.run(pack, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            for name in PYODIDE_FILES:
                member = package.extractfile(f"package/{name}")
                assert member
                (runtime / name).write_bytes(member.read())


def run_module(*command: str, cwd: Path, **environment: str) -> None:
    python = [sys.executable, "-m"]
    subprocess.run(
        [*python, *command], cwd=cwd, env=os.environ | environment, check=True
    )


class SiteHandler(http.server.SimpleHTTPRequestHandler):
    # Browsers insist on these types, which some systems' own tables get wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }


def server(port: int) -> http.server.ThreadingHTTPServer:
    """Return a server of the built site, which only this computer can reach."""
    handler = functools.partial(SiteHandler, directory=str(SITE))
    return http.server.ThreadingHTTPServer(("127.0.0.1", port), handler)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the manual into site/.")
    parser.add_argument(
        "--serve", action="store_true", help="then serve it on localhost"
    )
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument("--builder", choices=["mkdocs", "zensical"], default="mkdocs")
    options = parser.parse_args()
    try:
        build(options.builder)
        if options.serve:
            with server(options.port) as site, contextlib.suppress(KeyboardInterrupt):
                print(
                    f"The manual is at http://127.0.0.1:{site.server_port}/", flush=True
                )
                site.serve_forever()
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
