const LONG_HINT = 60

/** The class's list in the address's fragment, which only the browser can see. */
function followFragment(model) {
  const key = model.esm_constants.fragment_key
  const tell = () => wordtools.send(model, "words", new URLSearchParams(location.hash.slice(1)).get(key) ?? "")
  const write = () => history.replaceState(null, "", location.pathname + location.search + (model.words && `#${key}=${model.words}`))
  // Back and Forward change the query too, and the game that they open knows its own list.
  const hear = ({ oldURL, newURL }) => (new URL(oldURL).search === new URL(newURL).search ? tell() : write())
  addEventListener("hashchange", hear)
  model.on("remove", () => removeEventListener("hashchange", hear))
  model.on("words", write)
  if (model.words == null) tell()
  else write()
}

/** Whether the last thing touched was a menu. Letters typed next would choose from it. */
function watchMenus() {
  let isPicked = false
  addEventListener("pointerdown", (event) => (isPicked = event.composedPath()[0].localName === "select"))
  addEventListener("keydown", () => (isPicked = false))
  return () => isPicked
}

export function render({ model, el }) {
  const { element } = wordtools
  const send = (action, value) => wordtools.send(model, action, value)
  const isPlaying = () => model.value.round?.status === "playing"
  const button = (label, kind, onclick, extra = {}) => element("button", { class: `button ${kind}`, onclick, ...extra }, label)
  const figure = (name, value) => element("div", {}, element("dt", {}, name), value)

  const reminder = exportReminder(() => send("export"))
  const clock = countdown(() => send("clock"))
  const goOn = () => clock.hasJustRunOut() || send("next")
  const entry = guessEntry({
    submit: (text) => (isPlaying() ? send("guess", text) : goOn()),
    shuffle: () => isPlaying() && send("shuffle"),
  })

  const [title, score, streak, narrowing] = [element("span"), element("dd"), element("dd"), element("span")]
  const leave = button("Leave", "link", () => send("leave"), { "aria-label": "Leave this shared game" })
  const today = button("Today’s", "link", () => send("today"), { "aria-label": "Go to today’s puzzle" })
  const task = element("p", { class: "anagram-task" })
  const hint = element("p", { class: "anagram-hint", "aria-live": "polite" })
  const message = element("p", { class: "anagram-message", role: "status" })
  const narrowed = element("p", { class: "note" }, narrowing, " ", button("Play them all", "link", () => send("all_lengths")))
  const heldBack = element("p", { class: "note" })
  const notes = element("div", { class: "anagram-notes", "aria-live": "polite" })
  const answers = element("div", { class: "anagram-notes" })
  const side = element("div", { class: "anagram-side" })
  const review = element("div", { class: "anagram-review" })
  const results = element("div", { class: "anagram-results" })
  const obstacle = element("p", { class: "anagram-hint" })
  const next = button("Next word", "primary", goOn)
  const again = button("Play again", "", () => clock.hasJustRunOut() || send("restart"))
  const signature = signedResults(model, el)
  const copy = button("Copy results", "quiet", signature.copy)
  const toClassic = button("Play a classic round", "primary", () => send("classic"))
  const buy = button("", "quiet", () => send("buy"))
  const whilePlaying = element(
    "div",
    { class: "anagram-actions" },
    button("Shuffle", "", () => send("shuffle"), { title: "Space", "data-repeat": true }),
    button("⌫", "erase", entry.erase, { "aria-label": "Take back a letter", "data-repeat": true }),
    button("Guess", "primary", entry.send, { title: "Enter" }),
  )
  const afterwards = element("div", { class: "anagram-actions" }, again, copy, next)
  const stuck = element("div", { class: "anagram-stuck" }, buy, button("Give up", "quiet", () => send("give_up")))
  const prompt = element("div", { class: "anagram-prompt" }, task, hint)
  const tray = element("div", { class: "anagram-tray" }, entry.rack, answers)
  const play = element("div", { class: "anagram-play" }, prompt, entry.line, tray, message)
  play.append(whilePlaying, signature.field, afterwards, stuck, results, notes)
  const table = element("div", { class: "anagram-table" }, play, side, review)
  const nothing = element("div", { class: "anagram-nothing" }, obstacle, toClassic)
  const figures = element("dl", { class: "anagram-totals" }, clock.cell, figure("Score", score), figure("Streak", streak))
  const head = element("div", { class: "anagram-head" }, element("h2", {}, title, " ", leave, today), figures)
  const board = element("section", { class: "anagram-board", "aria-label": "Anagram game" }, head, table, nothing)
  board.append(narrowed, heldBack, reminder.line)
  const menuWasPicked = watchMenus()
  let before = null
  let clockRuns = true

  function setText(target, text) {
    if (target.textContent !== String(text)) target.textContent = text
  }

  function setNote(note, text, holder = note) {
    setText(holder, text || "")
    note.hidden = !text
  }

  function checkSight() {
    const unseen = model.value.on_page && (document.hidden || !board.offsetWidth)
    const shouldRun = !unseen || clock.secondsLeft() === null
    if (!shouldRun) clock.hold()
    if (shouldRun !== clockRuns) send("sight", (clockRuns = shouldRun))
  }

  function showRound(state, round) {
    const playing = round.status === "playing"
    const isNew = round.id !== before?.round?.id || (playing && before.round.status !== "playing")
    const changed = (part) => isNew || JSON.stringify(part(round)) !== JSON.stringify(part(before.round))
    tray.classList.toggle("tall", Math.max(state.longest, [...round.tiles].length) > LONG_RACK)
    setText(task, round.task)
    setText(hint, round.hint)
    hint.classList.toggle("long", round.hint.length > LONG_HINT)
    hint.classList.toggle("longer", round.hint.length > 2 * LONG_HINT)
    entry.rack.hidden = whilePlaying.hidden = !playing
    afterwards.hidden = answers.hidden = playing
    stuck.hidden = state.finished
    stuck.classList.toggle("over", !playing)
    setText(buy, round.price ? `Buy a letter (${round.price} point${round.price === 1 ? "" : "s"})` : "No more letters")
    buy.disabled = !round.price
    if (playing) entry.deal(round.tiles, isNew, round.revealed)
    else if (changed((r) => r.status)) entry.reveal(round.answer, round.status === "won" ? "good" : "", !isNew)
    if (playing && !isNew && (state.slip || changed((r) => r.misses))) entry.shake()
    message.className = `anagram-message ${round.status === "won" ? "won" : state.slip ? "slip" : ""}`
    notes.hidden = !round.attempts || state.finished
    if (changed((r) => [r.status, r.misses])) notes.replaceChildren(...roundNotes(round))
    if (changed((r) => [r.status, r.others])) answers.replaceChildren(...answerNotes(round, state.looks_up))
    side.hidden = !round.slots.length
    if (changed((r) => [r.slots, r.bonus])) side.replaceChildren(...(side.hidden ? [] : slotList(round, state.looks_up)))
    review.hidden = !round.missed?.some(([, meaning]) => meaning)
    if (changed((r) => r.missed)) review.replaceChildren(...missedList(round.missed ?? [], state.looks_up))
    results.hidden = !state.finished
    results.replaceChildren(...(state.finished ? finalResults(state) : []))
    next.textContent = round.slots.length ? "Next round" : "Next word"
    next.hidden = state.finished
    again.hidden = !state.finished || state.mode === "daily"
    signature.show()
    copy.className = `button ${state.finished ? "primary" : ""}`
  }

  function show() {
    const state = model.value
    const focused = el.getRootNode().activeElement
    setText(title, state.title)
    setText(score, state.score)
    setText(streak, state.streak)
    setText(message, announcement(state))
    setText(obstacle, state.obstacle)
    setNote(narrowed, state.narrowed, narrowing)
    setNote(heldBack, state.held_back)
    if (state.on_page) reminder.show(state.is_pupil ? 0 : state.cards)
    leave.hidden = !state.shared
    today.hidden = !state.is_past
    table.hidden = !state.round
    nothing.hidden = Boolean(state.round)
    toClassic.hidden = state.mode !== "study"
    clock.set(state.round?.seconds ?? null, clockRuns)
    const noted = state.round?.seconds ? timeNoted(state.round.id) : Infinity
    if (noted + 1 < state.round?.seconds) send("clock", noted)
    if (before) checkSight()
    if (state.round) showRound(state, state.round)
    if (before && state.score > before.score) animate(score, { scale: [1, 1.4, 1] }, 350)
    const lostFocus = focused && (!focused.offsetWidth || focused.disabled || focused.closest(".over"))
    const switched = wordtools.wholePage && before && before.mode !== state.mode
    // On a touch screen the focus would raise a keyboard over the tiles.
    if ((lostFocus || switched || (menuWasPicked() && state.round?.id !== before?.round?.id)) && matchMedia("(pointer: fine)").matches) entry.input.focus({ preventScroll: true })
    if (before && state.asks_name && !before.asks_name) signature.ask()
    before = state
  }

  function noteTimeLeft() {
    if (clock.secondsLeft() !== null) noteTime(model.value.round.id, clock.secondsLeft())
  }

  // A click on a tile or a button leaves the focus in the guess, so that Enter still sends it.
  play.addEventListener("mousedown", (event) => {
    if (!event.target.closest("button") || event.target === copy) return
    event.preventDefault()
    if (matchMedia("(pointer: fine)").matches) entry.input.focus({ preventScroll: true })
  })
  wordtools.start(model, el)
  el.append(board)
  model.on("value", show)
  model.on("remove", () => {
    clock.set(null)
    removeEventListener("pagehide", noteTimeLeft)
  })
  show()
  wordtools.focusWhenShown(entry.input)
  wordtools.keepDraft(model, { get: () => entry.input.value, set: entry.type })
  if (model.value.on_page) {
    followFragment(model)
    watchSight(model, board, checkSight)
    addEventListener("pagehide", noteTimeLeft)
  }
}
