import pickle

from wordtools import AnagramGame, Lexicon
from wordtools.lexicon import lexicon as module
from wordtools.ui.lists.upload import Upload

WORDS = ["vacay", "hoar", "table", "house", "zzzzx"]


def test_the_anagram_game_does_not_build_an_upload_again(monkeypatch):
    upload = Upload([("club.txt", "\n".join(WORDS).encode())], "key", "en")
    sent = pickle.dumps(upload.read(10**9, lambda *_: None))
    code = AnagramGame(lexicon=Lexicon.from_words(WORDS)).document.settings.list_code
    monkeypatch.delattr(module, "_built")
    assert AnagramGame(lexicon=pickle.loads(sent)).document.settings.list_code == code != ""
