// The grid of our own game. It sends the server a word, and gets its colours.

export function render({ model, el }) {
  const { element, upper } = wordtools
  let typed = []
  let sent = false
  let drawn = model.value

  const input = letterInput("Your guess", type)
  const area = element("div")
  const keyboard = element("div", { class: "wordle-keys", role: "group", "aria-label": "Keyboard" })
  const message = element("p", { class: "wordle-message", role: "alert" })
  const spoken = element("p", { class: "unseen", "aria-live": "polite" })

  const guessesOf = (game) => game.rows.map(([word]) => word)

  function edit(letters) {
    if (model.value.over) return
    typed = letters
    message.textContent = ""
    draw()
  }

  // Keys that outrun the server's answer are kept for the next row.
  function type(letters) {
    edit([...typed, ...letters].slice(0, model.value.length * (sent ? 2 : 1)))
  }

  function erase() {
    if (!sent || typed.length > model.value.length) edit(typed.slice(0, -1))
  }

  function enter() {
    const { over, length } = model.value
    if (over || !typed.length) return
    if (sent) sent = typed.length === 2 * length ? "twice" : sent
    else if (typed.length < length) message.textContent = "Not enough letters."
    else {
      sent = "once"
      wordtools.send(model, "guess", typed.join(""))
    }
  }

  function answered(refusal) {
    const [again, { length }] = [sent === "twice" && !refusal, model.value]
    typed = refusal ? typed.slice(0, length) : typed.slice(length)
    sent = false
    message.textContent = refusal
    draw()
    if (again) enter()
  }

  function rowsOn(board) {
    return model.value.rows.filter(([, colours]) => colours[board]).map(([word, colours]) => [word, colours[board]])
  }

  const isSolved = (rows) => rows.length > 0 && !/[BY]/.test(rows.at(-1)[1])
  const said = ([word, colours]) => `${word}: ${[...colours].map((colour) => COLOUR_NAMES[colour]).join(", ")}`

  function drawRows(board) {
    const { length, boards, allowed, over } = model.value
    const rows = rowsOn(board)
    const lines = rows.map((row) => {
      const tiles = [...row[0]].map((letter, place) => wordtools.tile(letter, null, `wordle-${row[1][place]}`))
      return element("div", { class: "wordle-row", role: "img", "aria-label": said(row) }, ...tiles)
    })
    const blank = (letters) => {
      const tiles = Array.from({ length }, (_, place) => wordtools.tile(letters[place] ?? "", null, letters[place] ? "" : "empty"))
      return element("div", { class: "wordle-row" }, ...tiles)
    }
    const justPlayed = sent && guessesOf(model.value).at(-1) === typed.slice(0, length).join("")
    if (!over && !isSolved(rows)) lines.push(blank(justPlayed ? [] : typed))
    while (boards === 1 && lines.length < allowed) lines.push(blank([]))
    return lines
  }

  function draw() {
    const { length, over } = model.value
    const boards = [...Array(model.value.boards).keys()]
    const several = boards.length > 1
    const board = (index) => element("div", { role: "group", "aria-label": `Board ${index + 1}` }, ...drawRows(index))
    area.className = several ? "wordle-game-boards" : "wordle-game-board"
    area.style.setProperty("--count", length)
    area.tabIndex = several ? 0 : -1
    patchChildren(area, several ? boards.map(board) : drawRows(0))
    const known = boards.map(rowsOn).map((rows) => (several && isSolved(rows) ? null : bestColours(rows)))
    patchChildren(keyboard, keyLines(model.keys, known, { type, enter, erase }))
    keyboard.hidden = over
    message.classList.toggle("wordle-above", model.value.rows.length > 2) // clear of the row being typed
    input.inputMode = model.keys.length ? "none" : "text"
  }

  function followModel() {
    const game = model.value
    if (game.id !== drawn.id) {
      typed = []
      message.textContent = ""
      input.focus({ preventScroll: true })
    } else if (game.rows.length > drawn.rows.length) {
      const [word, colours] = game.rows.at(-1)
      const each = colours.flatMap((shown, board) => (shown ? `${colours.length > 1 ? `Board ${board + 1}, ` : ""}${said([upper(word), shown])}` : []))
      spoken.textContent = each.join(". ")
    }
    drawn = game
    draw()
  }

  onKey(input, (event) => {
    const action = { Enter: enter, Backspace: erase }[event.key]
    if (!action || event.isComposing) return
    event.preventDefault()
    action()
  })
  keepFocus(input, area, keyboard)
  wordtools.start(model, el, { answered, focus: () => input.focus({ preventScroll: true }) })
  wordtools.keepDraft(model, { get: () => (sent ? "" : typed.join("")), set: (text) => edit([...text]) })
  model.on("value", followModel)
  model.on("keys", draw)
  draw()
  el.append(element("div", { class: "wordle-grid" }, input, area, message), keyboard, spoken)
}
