"""A stand-in for assets/store/store.js: one browser, whose tabs get their messages when told to."""

from collections import deque

from wordtools.model.keeper import Keeper
from wordtools.state.store import Store, Stored


class Browser:
    def __init__(self):
        self.records, self.tabs, self.is_full = {}, [], False

    def open_tab(self):
        self.tabs.append(tab := Tab(self))
        tab.store.hear(map(self.report, list(self.records)))
        tab.store.become_ready()
        return tab

    def report(self, key, answers=""):
        return Stored(key, *self.records.get(key, ("", "")), answers)

    def settle(self):
        """Deliver every message."""
        for _ in range(1000):
            if not any([tab.deliver_one() for tab in self.tabs]):  # noqa: C419 - all take a turn
                return
        raise AssertionError("the tabs keep answering each other")


class Tab:
    def __init__(self, browser):
        self.browser, self.notices, self.undo = browser, [], None
        self._to_browser, self._to_server = deque(), deque()
        self.store = Store(self._to_browser.append, self.notify)

    def notify(self, text, undo=None):
        self.notices.append(text)
        self.undo = undo

    def keep(self, model, **start):
        return Keeper(model, self.store, self.notify, **start)

    def close(self):
        while self.deliver_one():
            pass
        self.browser.tabs.remove(self)

    def deliver_one(self):
        if self._to_server:
            self.store.hear([self._to_server.popleft()])
        elif self._to_browser:
            message = self._to_browser.popleft()
            is_news = isinstance(message, str)
            self._to_server.append(
                self.browser.report(message) if is_news else self._write(**message)
            )
        else:
            return False
        return True

    def _write(self, key, after, stamp, text):
        browser = self.browser
        if browser.is_full:
            return Stored(key, answers=stamp, failed=True)
        if browser.report(key).stamp not in ("", after):
            return browser.report(key, stamp)
        browser.records.pop(key, None)
        if text:
            browser.records[key] = stamp, text
        for tab in browser.tabs:
            if tab is not self:
                tab._to_browser.append(key)
        return Stored(key, stamp, answers=stamp)
