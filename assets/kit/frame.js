const THEME = "wordtools.theme"
const UNDO_MS = 6000
const NOTICE_MS_PER_CHARACTER = 90

// Bokeh updates a menu even before it is drawn, and fails for want of its element. A spare one takes those updates.
globalThis.Bokeh.Models.get("Select").prototype.default_view.prototype.input_el = document.createElement("select")

function noticeBoard(model, el) {
  const board = element("div", { class: "notices", role: "status" })
  function show(text, { lasting = false, action = null } = {}) {
    const notice = element("p", { onclick: () => notice.remove() }, text)
    if (action) notice.append(element("button", { onclick: action[1] }, action[0]))
    board.append(notice)
    if (!lasting) setTimeout(() => notice.remove(), (action ? UNDO_MS : 1500) + text.length * NOTICE_MS_PER_CHARACTER)
    return notice
  }
  let lastShown = -1
  function showNew() {
    for (const [serial, text, canUndo] of model.notices) {
      if (serial > lastShown) show(text, { action: canUndo && ["Undo", () => send(model, "undo", serial)] })
      lastShown = Math.max(serial, lastShown)
    }
  }
  model.on("notices", showNew)
  showNew()
  el.addEventListener("wordtools-notice", (event) => show(event.detail))
  return { board, show }
}

function meaningBubble(model) {
  const bubble = element("div", { class: "meaning", hidden: true, role: "status" })
  let asked = null
  let opener = null
  function ask(source) {
    asked = source
    send(model, "define", source.dataset.word)
  }
  function show({ word, html }) {
    if (asked?.dataset.word !== word || !asked.isConnected) return
    bubble.innerHTML = html
    bubble.prepend(element("strong", {}, word))
    bubble.hidden = false
    opener = asked
    const { left, top, bottom } = asked.getBoundingClientRect()
    const fitsBelow = bottom + bubble.offsetHeight + 12 < innerHeight
    const furthest = document.documentElement.clientWidth - bubble.offsetWidth - 8
    bubble.style.left = `${Math.max(8, Math.min(left, furthest))}px`
    bubble.style.top = `${Math.max(8, fitsBelow ? bottom + 6 : top - bubble.offsetHeight - 6)}px`
    asked = null
  }
  for (const type of ["pointerdown", "wheel", "input", "keydown"]) {
    addEventListener(type, (event) => {
      const dismisses = type === "keydown" ? event.key === "Escape" : !event.composedPath().includes(bubble)
      if (dismisses) bubble.hidden = true
    }, { capture: true, passive: true })
  }
  // The bubble stands at the end of the page, but Tab goes from the word to its button and back.
  addEventListener("keydown", (event) => {
    const action = bubble.querySelector("button")
    const [from] = event.composedPath()
    if (from === action && ["Tab", "Escape", "Enter"].includes(event.key)) setTimeout(() => opener.focus())
    if (event.key !== "Tab" || bubble.hidden || !action) return
    if (from === action) bubble.hidden = true
    else if (from === opener && !event.shiftKey) action.focus()
    else return
    event.preventDefault()
  })
  return { bubble, ask, show }
}

/** A whole page follows the visitor's choice, then their system; a notebook follows Jupyter. */
function followTheme(model, el) {
  const root = document.documentElement
  const system = matchMedia("(prefers-color-scheme: dark)")
  function apply() {
    const chosen = root.style.colorScheme
    const dark = model.whole_page
      ? chosen === "dark" || (!chosen && system.matches)
      : document.body.dataset.jpThemeLight === "false"
    el.style.colorScheme = dark ? "dark" : "light"
    el.classList.toggle("dark", dark)
    model.dark = dark
  }
  if (model.whole_page) system.addEventListener("change", apply)
  else new MutationObserver(apply).observe(document.body, { attributeFilter: ["data-jp-theme-light"] })
  apply()
  return function switchTheme() {
    root.style.colorScheme = model.dark ? "light" : "dark"
    apply()
    try {
      localStorage.setItem(THEME, root.style.colorScheme)
    } catch {
      // Storage is blocked; the choice lasts until the page is closed.
    }
  }
}

function downloader(model) {
  const pieces = []
  return ({ name, base64, last }) => {
    pieces.push(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)))
    if (last) save(name, new Blob(pieces.splice(0)))
    send(model, "next-piece")
  }
}

/** A browser would leave the page, and any list loaded in it, to show a file dropped off target. */
function catchStrayFiles(showNotice) {
  const isStray = (event) => !event.defaultPrevented && event.dataTransfer.types.includes("Files")
  addEventListener("dragover", (event) => isStray(event) && event.preventDefault())
  addEventListener("drop", (event) => {
    if (!isStray(event)) return
    event.preventDefault()
    showNotice("That is not a picture. Drop other files on a dashed box. For a word list, open the word list at the top first.")
  })
}

export function render({ model, el, view }) {
  layOutOnce(view)
  wordtools.wholePage ||= model.whole_page
  wordtools.styles.css ||= model.esm_constants.css
  const notices = noticeBoard(model, el)
  const meaning = meaningBubble(model)
  const switchTheme = followTheme(model, el)
  const store = model.stores ? (wordtools.store = browserStore(model, notices.show)) : null
  const ready = () => model.whole_page && catchUp(model.document)
  wordtools.start(model, el, { ready, meaning: meaning.show, piece: downloader(model), write: store?.write, moved: store?.moved })
  store?.start()
  el.classList.toggle("embedded", !model.whole_page)
  if (model.whole_page) {
    followAddress(model)
    keepAnswerAboveKeyboard()
    watchConnection(model.document, notices.show)
    offerPaste(el, notices.show)
    catchStrayFiles(notices.show)
  } else {
    el.dataset.lmSuppressShortcuts = "true" // or Jupyter takes letters typed on a board as commands
  }
  ignoreSecondTaps(el)
  el.addEventListener("click", (event) => {
    const path = event.composedPath()
    const source = (key) => path.find((node) => node.dataset?.[key] !== undefined)
    if (source("word")) meaning.ask(source("word"))
    for (const change of ["strike", "accept"].filter(source)) {
      send(model, change, source(change).dataset[change])
      meaning.bubble.hidden = true
    }
    if (source("dialog")) source("dialog").getRootNode().getElementById(source("dialog").dataset.dialog).showModal()
    if (source("backup")) saveBackup(store)
    if (source("restore")) chooseBackup(store, notices.show)
    if (source("switchTheme")) switchTheme()
    if (source("copy")) copy(el, source("copy").dataset.copy)
    if (source("copyLink")) copy(el, new URL(`?${source("copyLink").dataset.copyLink}`, location.href).href)
  })
  el.append(model.get_child("content"), meaning.bubble, notices.board)
}
