// The browser's half of wordtools/ui/anagram/storage.py. Progress, and a copy of the games in
// play, are shared by all tabs and kept for good. The sitting has this tab's own games.

const STORES = {
  progress: { key: "wordtools.anagram.progress", area: () => localStorage, what: "saved progress" },
  games: { key: "wordtools.anagram.games", area: () => localStorage, what: "saved games" },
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
  const reported = {}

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
    const shared = ["progress", "games"].map((name) => {
      reported[name] = read(name)
      return [name, frozen.has(name) ? "" : clipped(reported[name])]
    })
    wordtools.send(model, "stored", {
      turn: ++turn,
      ...Object.fromEntries(shared),
      sitting: turn === 1 ? clipped(sittingAtStart) : "",
      offset: -new Date().getTimezoneOffset(),
    })
  }

  function keep({ turn: answered, name, text }) {
    if (answered !== turn || frozen.has(name)) return
    if (read(name) !== reported[name]) return report()
    write(name, text)
    reported[name] = text
  }

  /** A page that is closing gets no answer from the server, so it notes the time left by itself. */
  function noteTimeLeft(key, seconds) {
    for (const name of ["sitting", "games"]) {
      try {
        const saved = JSON.parse(read(name))
        const [, run] = saved.runs.find(([other]) => other === key)
        run.seconds_left = Math.min(run.seconds_left, seconds) || 0
        write(name, JSON.stringify(saved))
      } catch {
        // The game is not in this store.
      }
    }
  }

  function setAside({ turn: answered, name, cause }) {
    const { key, area, what } = STORES[name]
    const isShared = name !== "sitting"
    if (isShared && answered !== turn) return
    if (isShared && read(name) !== reported[name]) return report()
    const text = isShared ? reported[name] : sittingAtStart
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
    if (key === STORES.progress.key || key === STORES.games.key) report()
  }

  function start() {
    addEventListener("storage", otherTabWrote)
    model.on("remove", () => removeEventListener("storage", otherTabWrote))
    report()
  }

  return {
    start,
    noteTimeLeft,
    handlers: { keep, set_aside: setAside },
    saveSitting: (text) => write("sitting", text),
    holdsAnything: Boolean(sittingAtStart || read("progress") || read("games")),
  }
}
