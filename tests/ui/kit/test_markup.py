from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from wordtools.ui.kit.component import Html
from wordtools.ui.kit.markup import button, table, tag, tiles, word


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, name, attributes):
        self.tags.append((name, dict(attributes)))

    def handle_data(self, data):
        self.text += data


hostile = st.text("<>&\"'/= abimg;#", min_size=1)


@given(hostile)
def test_text_stays_text_in_content_and_attributes(text):
    parsed = Parsed(tag("p", [text], title=text))
    assert (parsed.tags, parsed.text) == ([("p", {"title": text})], text)


@given(hostile)
def test_no_text_adds_an_element(text):
    def elements(sample):
        parts = (
            word(sample),
            button(sample, "go", sample),
            table([sample], [[sample]]),
            tiles(sample),
        )
        return [name for name, _ in Parsed(tag("div", parts)).tags]

    assert elements(text) == elements("x" * len(text))


def test_a_pane_escapes_a_bare_string():
    assert Html("<b>").html == "&lt;b&gt;"


def test_zero_is_written_but_none_and_false_are_not():
    assert tag("i", 0, None, a=0, b=None, c=False, d=True) == '<i a="0" d="">0</i>'
