"""The browser's files: the stylesheets, and one script that holds Plotly and every module of `web`.

One file needs one request, and arrives whole or not at all. Its `use(name)` runs a module when it is first
asked for, and returns its exports.
"""

import gzip
import re
from functools import cache
from pathlib import Path

WEB = Path(__file__).parent / "web"
PLOTLY = Path(__file__).parent / "plotly" / "plotly-basic.min.js"

# The only forms that the modules use. Any other stays as it is, and the browser refuses the whole script.
IMPORT = re.compile(r'^import (?:\* as )?(\w+|\{[^}]*\}) from "[^"]*/([\w.-]+)\.js";', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)

# The first line lets Chrome compile it all in the background, and not piece by piece while it draws.
SCRIPT = """//# allFunctionsCalledOnLoad
{plotly};
// Streamlit's own charts overwrite window.Plotly.
const used = {{ "{plotly_name}": {{ Plotly: window.Plotly }} }};
const modules = {{
{modules}
}};
export const use = (name) => (used[name] ??= modules[name]());
"""


@cache
def style(name: str) -> str:
    return (WEB / f"{name}.css").read_text(encoding="utf-8")


@cache
def compressed_script() -> bytes:
    script = SCRIPT.format(
        plotly=PLOTLY.read_text(encoding="utf-8"),
        plotly_name=PLOTLY.stem,
        modules="\n".join(_as_function(path) for path in sorted(WEB.glob("*.js"))),
    )
    return gzip.compress(script.encode(), compresslevel=6, mtime=0)


def _as_function(module: Path) -> str:
    source = module.read_text(encoding="utf-8")
    exports = ", ".join(name for _declaration, name in EXPORT.findall(source))
    body = EXPORT.sub(r"\1", IMPORT.sub(r'const \1 = use("\2");', source))
    return f'"{module.stem}"() {{\n{body}return {{ {exports} }};\n}},'
