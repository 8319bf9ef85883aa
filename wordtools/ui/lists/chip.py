"""The header's button that names the word list. Its script also keeps the browser's records."""

import param

from wordtools.ui.kit.component import Component, script
from wordtools.ui.lists.choice import COOKIE, COOKIE_VERSION


class Chip(Component):
    """Sends `toggle`, `changes` (those stored for `list_name`) and `kept` (the kept uploads)."""

    label = param.String()
    short_label = param.String(doc="For a phone's header, where there is room for four letters.")
    summary = param.String(doc="For screen readers and the tooltip.")
    changed = param.Boolean(doc="Whether words were struck out or added.")
    expanded = param.Boolean()
    list_name = param.String(doc="What the changes are stored under.")

    _esm = script("kit/kept.js", "lists/stored.js", "lists/chip.js")
    _constants = {"cookie": COOKIE, "cookie_version": COOKIE_VERSION}
