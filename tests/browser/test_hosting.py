"""The demo site's nginx configuration, in front of two real servers on loopback."""

import gzip
import json
import re
import shutil
import ssl
import subprocess
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.anagram_player import Player
from tests.browser.harness import Server, Visitor, free_port, wait_for
from tests.reference import unavailable

TEMPLATE = Path(__file__).parents[2] / "deploy" / "nginx.conf.template"
PREFIX = "/words"
# What the nginx image supplies around our file, with one addition: a log of who was sent where.
MAIN_CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    log_format routes "$cookie_wordtools_route $upstream_addr $uri";
    access_log routes.log routes;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include site.conf;
}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    nginx = shutil.which("nginx") or unavailable("there is no nginx on PATH")
    folder, port = tmp_path_factory.mktemp("site"), free_port()
    proxied, secure = free_port(), f"localhost:{free_port()}"
    env = {"WORDTOOLS_PREFIX": PREFIX, "WORDTOOLS_PUBLIC_HOST": f"127.0.0.1:{port},{secure}"}
    with ExitStack() as stack:
        replicas = [
            stack.enter_context(Server(folder / f"{name}.log", env=env, prefix=PREFIX))
            for name in ("one", "two")
        ]
        values = {
            "PREFIX": PREFIX,
            "REPLICAS": " ".join(f"server 127.0.0.1:{replica.port};" for replica in replicas),
            "LISTEN": f"127.0.0.1:{port}",
            "PROXIED_PORT": str(proxied),
            "LISTEN_PROXIED": f"127.0.0.1:{proxied}",
            "CACHE": str(folder / "cache"),
        }
        filled = re.sub(r"\$\{WORDTOOLS_(\w+)}", lambda m: values[m[1]], TEMPLATE.read_text())
        (folder / "site.conf").write_text(filled)
        (folder / "nginx.conf").write_text(MAIN_CONFIG)
        proxy = stack.enter_context(subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf"]))
        stack.callback(proxy.terminate)
        url = f"http://127.0.0.1:{port}{PREFIX}/"
        wait_for(f"{url}liveness", proxy)
        yield SimpleNamespace(
            url=url, port=port, folder=folder, replicas=replicas, proxied=proxied, secure=secure
        )


@pytest.fixture
def https(site, tmp_path):
    """Caddy in front of nginx, with an authority of its own. Gives the address and that root."""
    caddy = shutil.which("caddy") or unavailable("there is no caddy on PATH")
    options = (
        "local_certs",
        "skip_install_trust",
        "auto_https disable_redirects",
        "default_bind 127.0.0.1",
    )
    env = {
        **dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path)),
        "WORDTOOLS_PUBLIC_HOST": site.secure,
        "WORDTOOLS_NGINX": f"127.0.0.1:{site.proxied}",
        "WORDTOOLS_CADDY_OPTIONS": "\n".join(options),
    }
    command = [caddy, "run", "--config", TEMPLATE.with_name("Caddyfile")]
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as proxy:
        assert any("certificate obtained" in line for line in proxy.stderr)
        yield f"https://{site.secure}{PREFIX}/", tmp_path / "caddy/pki/authorities/local/root.crt"
        proxy.terminate()


def get(site, path, **headers):
    connection = HTTPConnection("127.0.0.1", site.port, timeout=60)
    connection.request("GET", PREFIX + path, headers=headers)
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


def routes(site):
    """The replicas that each route cookie was sent to."""
    found = {}
    for line in (site.folder / "routes.log").read_text().splitlines():
        cookie, upstream, *_ = line.split()
        found.setdefault(cookie, set()).add(upstream)
    return found


def test_the_prefix_without_its_slash_leads_to_the_page(site):
    assert get(site, "").getheader("Location") == f"{PREFIX}/"


def test_scripts_are_compressed_and_cached(site):
    script = "/static/js/bokeh.min.js"
    _, again = (get(site, script, **{"Accept-Encoding": "gzip"}) for _ in range(2))
    assert again.getheader("Content-Encoding") == "gzip"
    assert again.getheader("X-Cache") == "HIT"
    assert "max-age" in again.getheader("Cache-Control")


def test_a_visitor_sticks_to_one_replica_and_a_class_spreads_over_both(site):
    assert re.match(r"wordtools_route=\w{32};", get(site, "/").getheader("Set-Cookie"))
    pupils = [f"{number:032x}" for number in range(40)]
    for pupil in pupils * 2:
        assert get(site, "/absent", Cookie=f"wordtools_route={pupil}").status == 404
    sent_to = [routes(site)[pupil] for pupil in pupils]
    assert {len(replicas) for replicas in sent_to} == {1}
    assert len(set.union(*sent_to)) == 2


def test_a_wrong_public_host_logs_the_fix(site):
    upgrade = {"Upgrade": "websocket", "Connection": "Upgrade", "Origin": "https://words.example"}
    assert get(site, "/ws", **upgrade).status == 403
    logs = "".join(replica.log() for replica in site.replicas)
    assert "set WORDTOOLS_PUBLIC_HOST=words.example" in logs


def test_a_page_whose_websocket_lands_on_the_other_replica_still_works(site, browser):
    one, two = (f"{replica.url}?tab=solver&letters=langaur" for replica in site.replicas)
    visitor = Visitor(browser)
    visitor.context.grant_permissions(["local-network-access"])
    visitor.context.route(two, lambda route: route.fulfill(response=route.fetch(url=one)))
    expect(visitor.open(two).locator("[data-word=angular]").first).to_be_visible()
    visitor.context.close()
    assert visitor.faults == []


def test_the_site_gets_a_certificate_and_serves_the_page_over_https(https, browser):
    url, root = https
    trusting = ssl.create_default_context(cafile=root)
    assert json.load(urlopen(f"{url}manifest.json", context=trusting))["share_target"]
    visitor = Visitor(browser, ignore_https_errors=True)  # Chromium takes no authority of ours
    page = visitor.open(f"{url}?tab=solver&letters=langaur")
    expect(page.locator("[data-word=angular]").first).to_be_visible()
    visitor.context.close()
    assert visitor.faults == []


def replica_serving(site, visitor):
    (cookie,) = (c for c in visitor.context.cookies() if c["name"] == "wordtools_route")
    for _ in range(2):  # nginx logs a request after answering it
        get(site, "/absent", Cookie=f"wordtools_route={cookie['value']}")
    (upstream,) = routes(site)[cookie["value"]] - {"-"}
    return next(replica for replica in site.replicas if upstream.endswith(f":{replica.port}"))


def test_a_game_comes_back_whole_when_its_replica_stops(site, browser):
    visitor = Visitor(browser, expect_errors=True)
    player = Player(visitor.open(site.url + "?scrabble=board"))
    page, score = player.page, 5 * len(player.tiles())

    def open_tab(name):
        page.get_by_role("tab", name=name).click()

    player.win()
    player.next_round(2)
    tiles = player.tiles()
    open_tab("Solver")
    page.get_by_label("Your letters").fill("langaur")
    open_tab("Scrabble")
    page.locator("[data-square=H8]").click()
    page.keyboard.type("cat")
    open_tab("Wordle")
    expect(page.get_by_label("Wordle grid")).to_be_focused()
    page.keyboard.type("crane\n255")
    link = page.get_by_role("button", name="Copy link", exact=True)
    expect(link).to_have_attribute("data-copy-link", re.compile("grid=crane.BYBBG"))

    replica = replica_serving(site, visitor)
    with page.expect_event("load"):
        assert replica.stop() == 0
    expect(page.get_by_role("button", name="E, placed")).to_be_visible()
    open_tab("Scrabble")
    expect(page.locator("[data-square=J8]")).to_have_attribute("aria-label", "J8 T")
    open_tab("Solver")
    expect(page.get_by_label("Your letters")).to_have_value("langaur")
    open_tab("Anagram")
    player.expect_figures(score=score, streak=1)
    assert sorted(player.tiles()) == sorted(tiles)
    visitor.context.close()
    assert visitor.faults == []
    assert not any("Traceback" in replica.log() for replica in site.replicas)


def test_a_page_opened_under_another_name_is_refused_even_by_its_own_origin(site):
    upgrade = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-Fetch-Site": "same-origin"}
    names = {"Host": "other.example", "Origin": "http://other.example"}
    assert get(site, "/ws", **upgrade, **names).status == 403


def test_the_plain_server_compresses_and_caches_its_scripts(server):
    script = f"{server.url}static/js/bokeh.min.js"
    plain = urlopen(script).read()
    for _ in range(2):
        packed = urlopen(Request(script, headers={"Accept-Encoding": "gzip"}))
        assert gzip.decompress(body := packed.read()) == plain and len(body) < len(plain) / 2
        assert "max-age" in packed.headers["Cache-Control"]


def test_a_flood_is_limited_but_health_checks_are_not(site):
    """It goes last, as it uses up what nginx allows this address."""
    statuses = (get(site, "/absent").status for _ in range(2000))
    assert 429 in statuses
    assert get(site, "/liveness").status == 200
