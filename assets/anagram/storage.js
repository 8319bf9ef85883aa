// The browser's half of wordtools/ui/anagram/storage.py. Progress is shared by all tabs and kept
// for good; the sitting, which holds the round in play, is this tab's own.

const STORES = {
  progress: { key: "wordtools.anagram.progress", area: () => localStorage, what: "saved progress" },
  sitting: { key: "wordtools.anagram.sitting", area: () => sessionStorage, what: "game in play" },
}

function read(name) {
  try {
    return STORES[name].area().getItem(STORES[name].key)
  } catch {
    return null
  }
}

/** `warn(text, file)` tells the player of trouble, with any text that they may want to keep. */
function browserStorage(model, warn) {
  const sittingAtStart = read("sitting")
  // One character past the limit is enough for the server to refuse it.
  const clipped = (text) => (text ?? "").slice(0, model.esm_constants.largest + 1)
  const frozen = new Set()
  let turn = 0
  let reported = null

  function write(name, text) {
    if (frozen.has(name)) return
    try {
      STORES[name].area().setItem(STORES[name].key, text)
    } catch {
      frozen.add(name)
      if (name === "progress") warn("This browser will not save your progress. Export it before you leave.")
    }
  }

  function report() {
    reported = read("progress")
    wordtools.send(model, "stored", {
      turn: ++turn,
      progress: frozen.has("progress") ? "" : clipped(reported),
      sitting: turn === 1 ? clipped(sittingAtStart) : "",
      offset: -new Date().getTimezoneOffset(),
    })
  }

  function keep({ turn: answered, text }) {
    if (answered !== turn || frozen.has("progress")) return
    if (read("progress") !== reported) return report()
    write("progress", text)
    reported = text
  }

  function setAside({ turn: answered, name, cause }) {
    const { key, area, what } = STORES[name]
    const isProgress = name === "progress"
    if (isProgress && answered !== turn) return
    if (isProgress && read(name) !== reported) return report()
    const text = isProgress ? reported : sittingAtStart
    let fate = "It has been set aside, and a fresh start made."
    try {
      area().setItem(`${key}.damaged.${Date.now()}`, text)
      if (read(name) === text) area().removeItem(key)
    } catch {
      frozen.add(name)
      fate = "It has been left as it is, and nothing new will be saved."
    }
    warn(`Your ${what} could not be read: ${cause}. ${fate}`, text)
    report()
  }

  function otherTabWrote({ key }) {
    if (key === STORES.progress.key) report()
  }

  function start() {
    addEventListener("storage", otherTabWrote)
    model.on("remove", () => removeEventListener("storage", otherTabWrote))
    report()
  }

  return {
    start,
    handlers: { keep, set_aside: setAside },
    saveSitting: (text) => write("sitting", text),
    holdsAnything: Boolean(sittingAtStart || read("progress")),
  }
}
