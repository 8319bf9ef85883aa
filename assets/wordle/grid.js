// The grid and its keyboard. An invisible input takes the typing, so that pasting and composed
// letters work; the tiles and keys are for fingers and mice, and leave the focus with it.

const COLOUR_NAMES = { B: "grey", Y: "yellow", G: "green" }
const KNOWN_NAMES = { B: "not in the word", Y: "in the word", G: "placed" }
const LETTER = /[\p{L}\p{M}]/gu
const TYPED = Symbol()
const KEY_HELP =
  "Number keys colour that tile of the last row. Arrows move, Space colours, typing replaces, " +
  "Delete removes a row, and Enter takes the suggested word."

export function render({ model, el }) {
  const { element, upper } = wordtools
  let editor = new Editor(model.length, model.value)
  let justTyped = false

  const input = element("input", {
    class: "wordle-typing",
    "aria-label": "Wordle grid: type a guess",
    "aria-describedby": "key-help",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  })
  const board = element("div", { class: "wordle-board" })
  const keyboard = element("div", { class: "wordle-keys", role: "group", "aria-label": "Keyboard" })
  const spoken = element("p", { class: "unseen", "aria-live": "polite" })
  const undo = element("button", { class: "button quiet", onclick: () => act(() => editor.undo()) }, "Undo")
  const restart = element("button", { class: "button quiet", onclick: () => act(() => editor.replace([])) }, "New game")
  const hint = element("p", { class: "muted" })

  function act(edit) {
    justTyped = edit() === TYPED
    input.focus({ preventScroll: true })
    draw()
    if (!sameGuesses()) model.value = editor.guesses
  }

  function sameGuesses(others = model.value) {
    return JSON.stringify(editor.guesses) === JSON.stringify(others)
  }

  function control(kind, label, edit, ...content) {
    return element("button", { class: kind, tabindex: -1, "aria-label": label, onclick: () => act(edit) }, ...content)
  }

  function describe(row, place) {
    const cell = editor.rows[row]?.[place]
    return `Row ${row + 1}, letter ${place + 1}: ${cell ? `${upper(cell.letter)}, ${COLOUR_NAMES[cell.colour]}` : "empty"}`
  }

  function type(letters) {
    for (const letter of letters) editor.type(letter)
    return TYPED
  }

  function cycle(row, place) {
    if (editor.cycle(row, place)) spoken.textContent = describe(row, place)
  }

  function move(go) {
    go()
    spoken.textContent = describe(editor.row, editor.place)
  }

  /** The row in which the suggested word shows faintly, if any. */
  function ghostRow() {
    const free = editor.rows.findIndex((cells) => cells.length < editor.length)
    return model.suggested && sameGuesses(model.suggested_after) && editor.rows[free]?.length === 0 ? free : -1
  }

  function enter() {
    // Players press Enter after typing a word, by habit; that must not play the next one.
    if (editor.row === ghostRow() && !justTyped) editor.enter(model.suggested)
    else editor.moveOn()
  }

  function drawRow(cells, row) {
    const full = cells.length === editor.length
    const ghost = row === ghostRow() ? [...model.suggested] : []
    const tiles = Array.from({ length: editor.length }, (_, place) => {
      const cell = cells[place]
      const marks = [
        row === editor.row && place === editor.place && !(editor.won && !cell) && "wordle-cursor",
        row === model.suspect[0] && place === model.suspect[1] && "wordle-suspect",
        full ? `wordle-${cell.colour}` : !cell && "empty",
      ]
      const kind = `tile ${marks.filter(Boolean).join(" ")}`
      if (full) return control(kind, describe(row, place), () => cycle(row, place), upper(cell.letter))
      return element("span", { class: kind, "data-ghost": ghost[place] && upper(ghost[place]) }, upper(cell?.letter ?? ""))
    })
    const tool = (label, edit, sign) => (full ? control("wordle-tool", label, edit, sign) : element("span"))
    const edit = tool(`Edit row ${row + 1}`, () => editor.moveTo(row, 0), "✎")
    const last = ghost.length
      ? control("wordle-tool", "Take the suggested word", () => editor.enter(model.suggested), "↵")
      : tool(`Remove row ${row + 1}`, () => editor.remove(row), "×")
    return element("div", { class: "wordle-row" }, edit, ...tiles, last)
  }

  function drawKeyboard() {
    const known = editor.known
    const key = (letter) => {
      const colour = known[letter]
      const label = colour ? `${upper(letter)}, ${KNOWN_NAMES[colour]}` : upper(letter)
      return control(`wordle-key ${colour ? `wordle-${colour}` : ""}`, label, () => type([letter]), upper(letter))
    }
    const lines = model.keys.map((letters) => [...letters].map(key))
    lines.at(-1)?.unshift(control("wordle-key wordle-wide", "Enter", enter, "↵"))
    lines.at(-1)?.push(control("wordle-key wordle-wide", "Backspace", () => editor.erase(), "⌫"))
    keyboard.replaceChildren(...lines.map((keys) => element("div", {}, ...keys)))
    input.inputMode = lines.length ? "none" : "text" // a phone's own keyboard would hide the grid
  }

  function draw() {
    board.style.setProperty("--count", editor.length)
    board.replaceChildren(...editor.rows.map(drawRow))
    drawKeyboard()
    undo.disabled = !editor.past.length
    restart.disabled = editor.rows.every((cells) => !cells.length)
    hint.textContent = editor.guesses.length ? "Tap tiles to colour." : "Type a guess."
  }

  const KEYS = {
    Backspace: () => editor.erase(),
    Delete: () => editor.activeRow >= 0 && editor.remove(editor.activeRow),
    Enter: enter,
    " ": () => cycle(editor.row, editor.place),
    ArrowLeft: () => move(() => editor.step(-1)),
    ArrowRight: () => move(() => editor.step(1)),
    ArrowUp: () => move(() => editor.moveTo(editor.row - 1, editor.place)),
    ArrowDown: () => move(() => editor.moveTo(editor.row + 1, editor.place)),
  }

  function editFor({ key, ctrlKey, metaKey, altKey, isComposing }) {
    if (ctrlKey || metaKey) return key === "z" ? () => editor.undo() : null
    if (altKey || isComposing) return null
    return /^[1-8]$/.test(key) ? () => cycle(editor.activeRow, key - 1) : KEYS[key]
  }

  function typed({ isComposing }) {
    if (isComposing) return
    const letters = input.value.slice(0, 200).toLowerCase().normalize("NFC").match(LETTER) ?? []
    input.value = ""
    act(() => type(letters))
  }

  function play(word) {
    act(() => editor.enter(word))
    board.scrollIntoView({ block: "nearest" }) // it is to be coloured next
  }

  function followModel() {
    if (editor.length !== model.length) editor = new Editor(model.length, model.value)
    else if (!sameGuesses()) editor.replace(model.value)
    draw()
  }

  input.addEventListener("input", typed)
  input.addEventListener("compositionend", typed)
  input.addEventListener("keydown", (event) => {
    const edit = editFor(event)
    if (!edit) return
    event.preventDefault()
    act(edit)
  })
  for (const part of [board, keyboard]) {
    part.addEventListener("mousedown", (event) => event.preventDefault())
    part.addEventListener("click", () => input.focus({ preventScroll: true }))
  }
  wordtools.start(model, el, { enter: play })
  wordtools.focusWhenShown(input)
  model.on(["value", "length"], followModel)
  model.on(["suggested", "suggested_after", "suspect", "keys"], draw)
  draw()
  el.append(
    element("div", { class: "row spread" }, hint, element("div", {}, undo, restart)),
    element("div", { class: "wordle-grid" }, input, board),
    keyboard,
    element("p", { id: "key-help", class: "muted wordle-key-help" }, KEY_HELP),
    spoken,
  )
}
