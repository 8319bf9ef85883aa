"""The base of our own browser components, and a pane of HTML with buttons."""

from collections.abc import Callable
from typing import Any

import param
from markupsafe import escape
from panel.custom import JSComponent

from wordtools.files import ASSETS
from wordtools.ui.kit.lean import Lean
from wordtools.ui.kit.tasks import acting


def script(*names: str) -> str:
    """Files in assets/ as one module. Imports would not work offline in a notebook."""
    return "\n".join((ASSETS / name).read_text(encoding="utf-8") for name in names)


class Component(Lean, JSComponent):
    """A component whose script calls `wordtools.start` and sends with `wordtools.send`.

    `on(action, handler)` calls the handler with the value sent. That value comes from a browser,
    so handlers must check it.
    """

    __abstract = True
    _bundle_path = None  # Panel would look on disk for a compiled bundle, for each component

    def __init__(self, **params: Any) -> None:
        super().__init__(**{"margin": 0, "sizing_mode": "stretch_width", **params})
        self._handlers: dict[str, Callable[[Any], object]] = {}

    def on(self, action: str, handler: Callable[[Any], object]) -> None:
        self._handlers[action] = handler

    def send(self, action: str, value: Any = None) -> None:
        """Call the script's handler for `action`, given to `wordtools.start`."""
        self._send_msg({"action": action, "value": value})

    def _handle_msg(self, data: Any) -> None:
        if isinstance(data, dict) and (handler := self._handlers.get(str(data.get("action")))):
            with acting():
                handler(data.get("value"))

    def _get_model(self, *arguments: Any, **options: Any) -> Any:
        # Panel reads all forty parameters here, and Param would copy each for this instance.
        private = type(self)._param__private  # noqa: SLF001
        before, private.disable_instance_params = private.disable_instance_params, True
        try:
            return super()._get_model(*arguments, **options)
        finally:
            private.disable_instance_params = before

    def _get_properties(self, doc: Any) -> dict[str, Any]:
        # Unless a script is called a bundle, the browser compiles it as TypeScript for each use.
        return super()._get_properties(doc) | {"bundle": type(self).__name__}

    def _update_properties(self, *events: param.parameterized.Event, doc: Any) -> dict[str, Any]:
        # Panel's own works out the design's styles again on each update; we use none.
        return self._process_param_change({event.name: event.new for event in events})

    @classmethod
    def _patch_datamodel_ref(cls, props: Any, ref: str) -> None:
        # Panel's own walks everything inside the component on each update: for the frame, whose
        # address changes on every key, that is the whole page. Each part tags itself anyway.
        if (mark := f"__ref:{ref}") not in props.tags:
            props.tags.append(mark)


class Html(Component):
    """Markup, updated in place. It takes no room while empty, and keeps the focus in updates."""

    html = param.String()
    live = param.Boolean(doc="Whether screen readers announce changes.")

    _esm = script("kit/html.js")
    _linked_properties = ()  # the browser changes none

    def __init__(
        self, content: str = "", *, live: bool = False, **handlers: Callable[[str], object]
    ) -> None:
        super().__init__(html=str(escape(content)), live=live)
        for action, handler in handlers.items():
            self.on(action, handler)

    def show(self, content: str) -> None:
        self.html = str(escape(content))
