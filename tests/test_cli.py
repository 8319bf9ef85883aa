import socket
import subprocess
import sys

import pytest

from wordtools import cli


def test_it_listens_on_loopback_unless_told_otherwise():
    options = cli.parse([])
    assert (options.address, options.port, options.prefix) == ("127.0.0.1", 5006, "")


def test_hosting_settings_come_from_the_environment_and_flags_win(monkeypatch):
    monkeypatch.setenv("WORDTOOLS_PORT", "81")
    monkeypatch.setenv("WORDTOOLS_PREFIX", "words/")
    monkeypatch.setenv("WORDTOOLS_PUBLIC_HOST", "https://Example.org/words, example.org:81")
    options = cli.parse(["--port", "82"])
    assert (options.port, options.prefix) == (82, "/words")
    assert options.public_host == ["example.org", "example.org:81"]


@pytest.mark.parametrize(
    ("flag", "value"), [("--port", "99999"), ("--prefix", "a b"), ("--public-host", "a:b")]
)
def test_a_bad_setting_is_named(flag, value, capsys):
    with pytest.raises(SystemExit):
        cli.parse([flag, value])
    assert f"{flag}: {value!r} is not" in capsys.readouterr().err


def test_a_missing_list_is_named(tmp_path):
    with pytest.raises(SystemExit, match=r"wordtools: .*absent\.txt"):
        cli.main(["--words", str(tmp_path / "absent.txt")])


def test_a_taken_port_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [sys.executable, "-m", "wordtools", "--no-browser", "--port", str(port)]
        ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert ended.returncode == 1
    assert f"port {port} is already in use" in ended.stderr
    assert "Traceback" not in ended.stderr


def test_a_hosts_port_is_used_unless_ours_is_set(monkeypatch):
    monkeypatch.setenv("PORT", "10000")
    assert cli.parse([]).port == 10000
    monkeypatch.setenv("WORDTOOLS_PORT", "81")
    assert cli.parse([]).port == 81
