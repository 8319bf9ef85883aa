// The browser's half of wordtools/ui/scrabble/saved_games.py. Each game has a key of its own in
// localStorage, so two tabs never overwrite each other's games, and one damaged game spoils no other.

const GAME_PREFIX = "wordtools.scrabble.game."
const GAME_VERSION = 1
const DRAFTS_KEPT = 10

function storedText(key) {
  try {
    return localStorage.getItem(GAME_PREFIX + key)
  } catch {
    return null // storage is blocked
  }
}

function storedGame(key, text = storedText(key)) {
  try {
    const game = JSON.parse(text)
    return game?.state ? { ...game, key } : null
  } catch {
    return null
  }
}

/** The latest first. */
function storedGames(kind) {
  try {
    const keys = Object.keys(localStorage).filter((name) => name.startsWith(GAME_PREFIX))
    const games = keys.map((name) => storedGame(name.slice(GAME_PREFIX.length)))
    return games.filter((game) => game?.kind === kind).sort((a, b) => b.saved - a.saved)
  } catch {
    return []
  }
}

function gameTitle(game) {
  return game.name || new Date(game.saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })
}

export function render({ model, el }) {
  const { element, send } = wordtools
  const name = element("input", { id: "name", type: "text", maxlength: 40, placeholder: "Such as: with Mum", autocomplete: "off" })
  const list = element("ul", { class: "scrabble-games" })
  const heading = element("button", { class: "button fold", "aria-expanded": "false", onclick: toggle })
  const body = element(
    "div",
    { class: "column", hidden: true },
    element("div", {}, element("label", { for: "name" }, "Name of this game"), element("div", { class: "field" }, name)),
    list,
  )
  let warned = false
  let doomed = null
  // A game that another tab is playing is shown here but not saved, until the player acts here.
  // Our copy lags, so saving it would undo their latest move, and the tabs would swap for ever.
  let followed = null

  function toggle() {
    body.hidden = !body.hidden
    heading.setAttribute("aria-expanded", String(!body.hidden))
  }

  function open(key, atStart = false) {
    send(model, "open", [key, storedText(key) ?? "", atStart])
  }

  function write({ key, ...game }) {
    try {
      localStorage.setItem(GAME_PREFIX + key, JSON.stringify(game))
      const drafts = storedGames(model.kind).filter((other) => other.draft && !other.name)
      for (const stale of drafts.slice(DRAFTS_KEPT)) localStorage.removeItem(GAME_PREFIX + stale.key)
    } catch {
      if (!warned) wordtools.notify(el, "This browser will not save your games. Download this one before you leave.")
      warned = true
    }
  }

  function save(newName) {
    const { key, state, summary, worth } = model.current
    const old = storedGame(key)
    const isNews = old ? JSON.stringify(old.state) !== JSON.stringify(state) : worth !== "nothing"
    if (key && key !== followed && (isNews || newName !== undefined)) {
      const kept = { version: GAME_VERSION, kind: model.kind, name: newName ?? old?.name ?? "" }
      write({ key, ...kept, saved: Date.now(), draft: worth !== "game", summary, state })
    }
    draw()
  }

  /** It takes a second press, as there is no undo. */
  function remove(key) {
    if (doomed === key) {
      localStorage.removeItem(GAME_PREFIX + key)
      if (key === model.current.key) send(model, "new")
    }
    doomed = doomed === key ? null : key
    draw()
    list.querySelector(".sure")?.focus()
  }

  function line(game) {
    const title = gameTitle(game)
    const words = [element("b", {}, title), element("span", { class: "muted" }, String(game.summary ?? ""))]
    const pick = element("button", { "aria-current": game.key === model.current.key && "true", onclick: () => open(game.key) }, ...words)
    const sure = doomed === game.key
    const label = `${sure ? "Really delete" : "Delete"} ${title}`
    const attributes = { class: `button quiet ${sure ? "sure" : ""}`, "aria-label": label, onclick: () => remove(game.key) }
    return element("li", {}, pick, element("button", attributes, sure ? "Really delete" : "Delete"))
  }

  function draw() {
    const games = storedGames(model.kind)
    const ownName = storedGame(model.current.key)?.name ?? ""
    heading.textContent = `Your games (${games.length})${ownName && `: ${ownName}`}`
    if (el.getRootNode().activeElement !== name) name.value = ownName
    list.replaceChildren(...games.map(line))
  }

  /** A new name is no reason to open the game again, which would drop this tab's undo steps. */
  function otherTabWrote({ key, oldValue, newValue }) {
    const state = (text) => JSON.stringify(storedGame(key, text)?.state)
    if (newValue && key === GAME_PREFIX + model.current.key && state(oldValue) !== state(newValue)) {
      followed = model.current.key
      open(followed)
    }
    draw()
  }

  wordtools.start(model, el)
  name.addEventListener("input", () => save(name.value.trim()))
  const life = new AbortController()
  const listen = (type, handler) => addEventListener(type, handler, { capture: true, signal: life.signal })
  listen("storage", otherTabWrote)
  for (const type of ["pointerdown", "click", "keydown", "input", "drop"]) listen(type, () => (followed = null))
  model.on("remove", () => life.abort())
  model.on("current", () => save())
  const fresh = element("button", { class: "button quiet", onclick: () => send(model, "new") }, "New game")
  el.append(element("div", { class: "row spread" }, heading, fresh), body)
  const wanted = Object.entries(model.resumes ?? {})
  const latest = storedGames(model.kind).find(({ state }) => wanted.every(([part, value]) => state[part] === value))
  if (model.resumes && latest) open(latest.key, true)
  save()
}
