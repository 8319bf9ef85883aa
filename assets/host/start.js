// Runs before Bokeh's scripts have loaded.

const BOOT_PATIENCE_MS = 15_000
const RELOAD_AFTER_MS = 2000

/** What is typed before any field exists, for the first that gets the focus. */
const earlyKeys = []
function noteEarlyKey({ key, target, ctrlKey, metaKey, altKey }) {
  if (target === document.body && key.length === 1 && !(ctrlKey || metaKey || altKey)) earlyKeys.push(key)
}
addEventListener("keydown", noteEarlyKey)

const screenAtStart = lastScreen.read()
if (screenAtStart?.address === location.href) {
  lastScreen.show(screenAtStart)
  setTimeout(lastScreen.remove, BOOT_PATIENCE_MS)
}
addEventListener("visibilitychange", () => document.hidden && lastScreen.save())
// Once there is a page, it sees to this itself.
addEventListener("wordtools-line", () => {
  if (globalThis.wordtoolsLine.state === "ended" && !globalThis.wordtools) setTimeout(() => location.reload(), RELOAD_AFTER_MS)
})
addEventListener("pagehide", lastScreen.save)

globalThis.wordtoolsStart = {
  uncover: lastScreen.remove,
  takeEarlyKeys() {
    removeEventListener("keydown", noteEarlyKey)
    return earlyKeys.splice(0).join("")
  },
}
