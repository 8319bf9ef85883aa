const HURRY_SECONDS = 10

function countdown(timeIsUp) {
  const value = wordtools.element("dd", { role: "timer" })
  const cell = wordtools.element("div", {}, wordtools.element("dt", {}, "Time"), value)
  let timer = null

  function set(seconds) {
    clearTimeout(timer)
    cell.hidden = seconds == null
    if (cell.hidden) return
    const end = Date.now() + seconds * 1000
    ;(function tick() {
      const left = Math.max(end - Date.now(), 0)
      const whole = Math.ceil(left / 1000)
      value.textContent = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`
      value.classList.toggle("hurry", whole <= HURRY_SECONDS)
      timer = left ? setTimeout(tick, left % 1000 || 1000) : setTimeout(timeIsUp, 100)
    })()
  }

  return { cell, set }
}

function troubleNotes() {
  const { element, save } = wordtools
  const area = element("div", { class: "anagram-troubles", role: "alert" })

  function warn(text, file) {
    const link = (label, onclick) => element("button", { class: "button link", onclick }, label)
    const download = file ? [link("Download it", () => save("wordtools-damaged.txt", new Blob([file]))), " "] : []
    const note = element("p", { class: "note note-warning" }, text, " ", ...download, link("Dismiss", () => note.remove()))
    area.append(note)
  }

  return { area, warn }
}

/** Letters typed with the focus on a button, or nowhere, are meant for the guess. */
function catchStrayTyping(model, input) {
  function redirect(event) {
    const isLetter = /^\p{L}$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey)
    const inField = event.composedPath()[0].matches?.("input, select")
    if (isLetter && !inField && input.offsetWidth) input.focus({ preventScroll: true })
  }
  addEventListener("keydown", redirect)
  model.on("remove", () => removeEventListener("keydown", redirect))
}

export function render({ model, el }) {
  const { element } = wordtools
  const send = (action, value) => wordtools.send(model, action, value)
  const isPlaying = () => model.value.round?.status === "playing"
  const button = (label, kind, onclick, extra = {}) => element("button", { class: `button ${kind}`, onclick, ...extra }, label)
  const figure = (name, value) => element("div", {}, element("dt", {}, name), value)

  const troubles = troubleNotes()
  const storage = browserStorage(model, troubles.warn)
  const clock = countdown(() => send("clock"))
  const entry = guessEntry({
    submit: (text) => (isPlaying() ? send("guess", text) : send("next")),
    shuffle: () => isPlaying() && send("shuffle"),
  })

  const [title, score, streak] = [element("span"), element("dd"), element("dd")]
  const leave = button("Leave", "link", () => send("leave"), { "aria-label": "Leave this shared game" })
  const task = element("p", { class: "anagram-task" })
  const hint = element("p", { class: "anagram-hint", "aria-live": "polite" })
  const message = element("p", { class: "anagram-message", role: "status" })
  const warning = element("p", { class: "note note-warning" })
  const notes = element("div", { class: "anagram-notes", "aria-live": "polite" })
  const side = element("div", { class: "anagram-side" })
  const review = element("div", { class: "anagram-review" })
  const results = element("div", { class: "anagram-results" })
  const obstacle = element("p", { class: "anagram-hint" })
  const next = button("Next word", "primary", () => send("next"))
  const again = button("Play again", "", () => send("restart"))
  const copy = button("Copy results", "quiet")
  const toClassic = button("Play a classic round", "primary", () => send("classic"))
  const whilePlaying = element(
    "div",
    { class: "row centred" },
    button("Shuffle", "", () => send("shuffle"), { title: "Space", "data-repeat": true }),
    button("⌫", "", entry.erase, { "aria-label": "Take back a letter", "data-repeat": true }),
    button("Guess", "primary", entry.send, { title: "Enter" }),
    button("Give up", "quiet", () => send("give_up")),
  )
  const afterwards = element("div", { class: "row centred" }, next, copy, again)
  const play = element("div", { class: "anagram-play" }, element("div", {}, task, hint), entry.line, entry.rack, message)
  play.append(results, whilePlaying, afterwards, notes)
  const table = element("div", { class: "anagram-table" }, play, side, review)
  const nothing = element("div", { class: "anagram-nothing" }, obstacle, toClassic)
  const figures = element("dl", { class: "anagram-totals" }, clock.cell, figure("Score", score), figure("Streak", streak))
  const head = element("div", { class: "anagram-head" }, element("h2", {}, title, " ", leave), figures)
  const board = element("section", { class: "anagram-board", "aria-label": "Anagram game" }, head, warning, table, nothing)
  let before = null

  function setText(target, text) {
    if (target.textContent !== String(text)) target.textContent = text
  }

  function showRound(state, round) {
    const playing = round.status === "playing"
    const isNew = round.id !== before?.round?.id || (playing && before.round.status !== "playing")
    const changed = (part) => isNew || JSON.stringify(part(round)) !== JSON.stringify(part(before.round))
    play.style.setProperty("--count", [...round.tiles].length)
    setText(task, round.task)
    setText(hint, round.hint)
    entry.rack.hidden = whilePlaying.hidden = !playing
    afterwards.hidden = playing
    if (playing) entry.deal(round.tiles, isNew)
    else if (changed((r) => r.status)) entry.reveal(round.answer, round.status === "won" ? "good" : "", !isNew)
    if (playing && !isNew && (state.slip || changed((r) => r.misses))) entry.shake()
    message.className = `anagram-message ${round.status === "won" ? "won" : state.slip ? "slip" : ""}`
    if (changed((r) => [r.status, r.misses])) notes.replaceChildren(...roundNotes(round))
    side.hidden = !round.slots.length
    if (changed((r) => [r.slots, r.bonus])) side.replaceChildren(...(side.hidden ? [] : slotList(round)))
    review.hidden = !round.missed?.length
    if (changed((r) => r.missed)) review.replaceChildren(...missedList(round.missed ?? []))
    results.hidden = !state.finished
    results.replaceChildren(...(state.finished ? finalResults(state) : []))
    next.textContent = round.slots.length ? "Next round" : "Next word"
    next.hidden = state.finished
    again.hidden = !state.finished || state.mode === "daily"
    copy.dataset.copy = state.summary
    copy.className = `button ${state.finished ? "primary" : "quiet"}`
  }

  function show() {
    const state = model.value
    const focused = el.getRootNode().activeElement
    if (state.sitting) storage.saveSitting(state.sitting)
    // A saved game is about to replace the round that came with the page.
    board.classList.toggle("waiting", state.stores && storage.holdsAnything && !state.sitting)
    setText(title, state.title)
    setText(score, state.score)
    setText(streak, state.streak)
    setText(message, announcement(state))
    setText(warning, state.warning)
    setText(obstacle, state.obstacle)
    warning.hidden = !state.warning
    leave.hidden = !state.seeded
    table.hidden = !state.round
    nothing.hidden = Boolean(state.round)
    toClassic.hidden = state.mode !== "study"
    clock.set(state.round?.seconds)
    if (state.round) showRound(state, state.round)
    if (before && state.score > before.score) animate(score, { scale: [1, 1.4, 1] }, 350)
    const lostFocus = focused && !focused.checkVisibility()
    const switched = wordtools.wholePage && before && before.mode !== state.mode
    // On a touch screen the focus would raise a keyboard over the tiles.
    if ((lostFocus || switched) && matchMedia("(pointer: fine)").matches) entry.input.focus({ preventScroll: true })
    before = state
  }

  // A click on a tile or a button leaves the focus in the guess, so that Enter still sends it.
  play.addEventListener("mousedown", (event) => {
    if (!event.target.closest("button")) return
    event.preventDefault()
    if (matchMedia("(pointer: fine)").matches) entry.input.focus({ preventScroll: true })
  })
  wordtools.start(model, el, storage.handlers)
  el.append(troubles.area, board)
  model.on("value", show)
  model.on("remove", () => clock.set(null))
  show()
  wordtools.focusWhenShown(entry.input)
  if (model.value.stores) {
    storage.start()
    catchStrayTyping(model, entry.input)
  }
}
