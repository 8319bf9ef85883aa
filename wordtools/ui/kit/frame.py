"""The outermost component: styles, theme, meanings, notices, downloads and the address bar."""

import param
from panel.custom import Child

from wordtools.files import ASSETS
from wordtools.ui.kit.component import Component, script

# The kit's styles come first, so that a tab's can override them.
STYLESHEETS = sorted(ASSETS.glob("*/*.css"), key=lambda path: (path.parent.name != "kit", path))


def _material_theme(accent: str, paper: str) -> dict[str, object]:
    return {
        "palette": {"primary": {"main": accent}, "background": {"paper": paper}},
        "shape": {"borderRadius": 10},
        "typography": {"fontFamily": "inherit", "button": {"textTransform": "none"}},
    }


class Frame(Component):
    """Its script defines the `wordtools` object that the scripts of all components inside use."""

    content = Child()
    whole_page = param.Boolean(doc="False in a notebook, whose address and theme are not ours.")
    query = param.String(None, doc="The address's query, once it differs from the one opened.")
    notices = param.List(doc="The latest notices, each a serial number and a text.")
    own_list = param.String(doc="The name of the visitor's uploaded list, which a reload loses.")
    dark = param.Boolean(doc="Set by the browser.")
    theme_config = param.Dict(
        {
            "light": _material_theme("#0b6b5d", "#fffdf8"),
            "dark": _material_theme("#5fd0bb", "#23272c"),
        },
        doc="panel-material-ui's widgets look for this on the components around them.",
    )

    _esm = script("kit/shared.js", "kit/connection.js", "kit/frame.js")
    _constants = {"css": script(*(str(path) for path in STYLESHEETS))}
