import base64

from wordtools.ui.kit.files import FileDrop


def send(drop, *pieces):
    messages = [("begin", None), ("file", "a.txt")]
    messages += [("piece", base64.b64encode(piece).decode()) for piece in pieces]
    for action, value in [*messages, ("end", None)]:
        drop._handle_msg({"action": action, "value": value})


def test_pieces_are_joined():
    uploads = []
    send(FileDrop(uploads.append), b"cat\n", b"hat\n")
    assert uploads == [[("a.txt", b"cat\nhat\n")]]


def test_the_server_holds_the_limit_when_the_browser_does_not():
    uploads = []
    send(FileDrop(uploads.append, max_megabytes=1), b"a" * 600_000, b"a" * 600_000, b"a")
    assert uploads == []


def test_a_refused_upload_gives_back_what_it_held():
    uploads, held = [], []

    def admit(size):
        held.append(size)
        return "full" if size > 5 else ""

    send(FileDrop(uploads.append, admit), b"cat\n", b"hat\n")
    assert (uploads, max(held), held[-1]) == ([], 8, 0)
