"""Several folds whose headings share one line, which leaves the answer higher on the page."""

from collections.abc import Mapping

from panel.viewable import Viewable, Viewer

from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import Builder, stack
from wordtools.ui.kit.markup import button, tag


class Drawers(Viewer):
    """Each drawer, named by its title, is built when it is first opened."""

    def __init__(self, builders: Mapping[str, Builder]) -> None:
        super().__init__()
        self._builders = builders
        self._bodies = {title: stack(visible=False) for title in builders}
        self._headings = Html(toggle=self._toggle)
        self._layout = stack(self._headings, *self._bodies.values())
        self._show_headings()

    def open(self, title: str) -> None:
        if not self._bodies[title].visible:
            self._toggle(title)

    def _toggle(self, title: str) -> None:
        if (body := self._bodies.get(str(title))) is not None:
            body.visible = not body.visible
            if not body.objects:
                body.append(self._builders[title]())
            self._show_headings()

    def _show_headings(self) -> None:
        headings = (
            button(title, "toggle", title, "fold", aria_expanded=str(body.visible).lower())
            for title, body in self._bodies.items()
        )
        self._headings.show(tag("div", headings, class_="row"))

    def __panel__(self) -> Viewable:
        return self._layout
