"""The page, for `panel serve app.py`."""

from wordtools.ui.host.site import TITLE, site

site().servable(title=TITLE, location=False)
