// The grid into which a player copies a game, on one board or several, and its keyboard.

const TYPED = Symbol()
const TAKE_AGAIN_MS = 400 // sooner than this, taking the suggested word again is the same gesture
const KEY_HELP =
  "Number keys colour that tile of the last row. Arrows move, Space colours, typing replaces, " +
  "Delete removes a row, and Enter takes the suggested word."
const BOARD_HELP = " [ and ] choose the board."

export function render({ model, el }) {
  const { element, upper } = wordtools
  let editor = new Editor(model.shape, model.value.rows, model.value.colouring)
  let game = model.value.game
  let left = null // what New game took off the screen, for Undo
  let justTyped = false
  let takenAt = -Infinity

  const input = letterInput("Wordle grid: type a guess", (letters) => act(() => type(letters)))
  const area = element("div")
  const keyboard = element("div", { class: "wordle-keys", role: "group", "aria-label": "Keyboard" })
  const spoken = element("p", { class: "unseen", "aria-live": "polite" })
  const undo = element("button", { class: "button quiet", "data-repeat": true, onclick: () => act(takeBack) }, "Undo")
  const restart = element("button", { class: "button quiet", onclick: () => act(newGame) }, "New game")
  const hint = element("p", { class: "muted" })

  function act(edit) {
    justTyped = edit() === TYPED
    input.focus({ preventScroll: true })
    draw()
    const value = { game, rows: editor.guesses, colouring: editor.colouring }
    if (!isShown(model.value)) model.value = value
  }

  function newGame() {
    if (editor.guesses.length || !left) left = { editor, game }
    editor = new Editor(model.shape, [])
    game = Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 16).toString(16)).join("")
  }

  function takeBack() {
    if (editor.past.length || !left) return editor.undo()
    editor = left.editor
    game = left.game
    left = null
  }

  function sameGuesses(others) {
    return JSON.stringify(editor.guesses) === JSON.stringify(others)
  }

  function isShown(value) {
    return value.game === game && sameGuesses(value.rows) && value.colouring === editor.colouring
  }

  function control(kind, label, edit, ...content) {
    const repeats = kind.startsWith("tile")
    return element("button", { class: kind, tabindex: -1, "aria-label": label, "data-repeat": repeats, onclick: () => act(edit) }, ...content)
  }

  function describe(row, place, board = editor.board) {
    const cell = editor.rows[row]?.[place]
    const where = `${editor.several ? `Board ${board + 1}, row` : "Row"} ${row + 1}, letter ${place + 1}`
    return `${where}: ${cell ? `${upper(cell.letter)}, ${COLOUR_NAMES[cell.colours[board]]}` : "empty"}`
  }

  function type(letters) {
    for (const letter of letters) editor.type(letter)
    return TYPED
  }

  function cycle(row, place, board = editor.board) {
    if (editor.cycle(row, place, board)) spoken.textContent = describe(row, place)
  }

  function move(go) {
    go()
    spoken.textContent = describe(editor.row, editor.place)
  }

  function changeBoard(by) {
    editor.board = (editor.board + by + editor.boards) % editor.boards
    spoken.textContent = `Board ${editor.board + 1}`
  }

  /** The row in which the suggested word shows faintly, if any. */
  function ghostRow() {
    const free = editor.rows.findIndex((cells) => cells.length < editor.length)
    return model.suggested && sameGuesses(model.suggested_after) && editor.rows[free]?.length === 0 ? free : -1
  }

  function take(word) {
    if (performance.now() - takenAt > TAKE_AGAIN_MS) editor.enter(word)
    takenAt = performance.now()
  }

  function enter() {
    // Players press Enter after typing a word, by habit; that must not play the next one.
    if (justTyped) return editor.moveOn()
    if (editor.row === ghostRow()) return take(model.suggested)
    if (editor.colouring === "begun") editor.colouring = ""
    editor.moveOn()
  }

  function drawTiles(row, board) {
    const cells = editor.rows[row]
    const full = cells.length === editor.length
    const ghost = row === ghostRow() ? [...model.suggested] : []
    return Array.from({ length: editor.length }, (_, place) => {
      const cell = cells[place]
      const marks = [
        row === editor.row && place === editor.place && board === editor.board && !(editor.won && !cell) && "wordle-cursor",
        [board, row, place].every((part, index) => part === model.suspect[index]) && "wordle-suspect",
        model.doubtful.includes(row * editor.length + place) && "wordle-doubtful",
        full ? `wordle-${cell.colours[board]}` : !cell && "empty",
      ]
      const kind = `tile ${marks.filter(Boolean).join(" ")}`
      if (full) return control(kind, describe(row, place, board), () => cycle(row, place, board), upper(cell.letter))
      return element("span", { class: kind, "data-ghost": ghost[place] && upper(ghost[place]) }, upper(cell?.letter ?? ""))
    })
  }

  function drawRow(cells, row) {
    const tool = (label, edit, sign) => (cells.length === editor.length ? control("wordle-tool", label, edit, sign) : element("span"))
    const edit = tool(`Edit row ${row + 1}`, () => editor.moveTo(row, 0), "✎")
    const last = row === ghostRow()
      ? control("wordle-tool", "Take the suggested word", () => take(model.suggested), "↵")
      : tool(`Remove row ${row + 1}`, () => editor.remove(row), "×")
    return element("div", { class: "wordle-row" }, edit, ...drawTiles(row, 0), last)
  }

  /** One of several boards: its rows up to its win, the newest at the bottom of a short window. */
  function drawBoard(board) {
    const [solved, used] = [editor.solvedAt(board), editor.rows.findLastIndex((cells) => cells.length)]
    const rows = editor.rows.slice(0, Math.min(solved, Math.max(used, 0)) + 1)
    const drawn = rows.map((_, row) => element("div", { class: "wordle-row" }, ...drawTiles(row, board)))
    const done = solved < Infinity || editor.lastFull < 0
    const mark = done ? element("span") : control("wordle-tool", `Board ${board + 1} is solved`, () => editor.solve(board), "✓")
    const number = element("b", { class: board === editor.board ? "wordle-chosen" : null }, String(board + 1))
    const window = element("div", { class: "wordle-window", tabindex: 0, role: "group", "aria-label": `Board ${board + 1}` }, element("div", {}, ...drawn))
    return element("div", { class: "wordle-small-board" }, element("div", { class: "wordle-side" }, number, mark), window)
  }

  function draw() {
    const used = editor.rows.findLastIndex((cells) => cells.length) + 1
    area.className = editor.several ? "wordle-boards" : "wordle-board"
    area.style.cssText = `--count: ${editor.length}; --lines: ${Math.ceil(editor.boards / 2)}`
    area.dataset.rows = Math.max(used, 4)
    patchChildren(area, editor.several ? editor.boardNumbers.map(drawBoard) : editor.rows.map(drawRow))
    const keys = { type: (letters) => act(() => type(letters)), enter: () => act(enter), erase: () => act(() => editor.erase()) }
    patchChildren(keyboard, keyLines(model.keys, editor.known, keys))
    input.inputMode = model.keys.length ? "none" : "text" // a phone's own keyboard would hide the grid
    undo.disabled = !editor.past.length && !left
    hint.textContent = editor.guesses.length ? "Tap tiles to colour." : "Type a guess."
  }

  const KEYS = {
    Backspace: () => editor.erase(),
    Delete: () => editor.activeRow >= 0 && editor.remove(editor.activeRow),
    Enter: enter,
    " ": () => cycle(editor.row, editor.place),
    "[": () => changeBoard(-1),
    "]": () => changeBoard(1),
    ArrowLeft: () => move(() => editor.step(-1)),
    ArrowRight: () => move(() => editor.step(1)),
    ArrowUp: () => move(() => editor.moveTo(editor.row - 1, editor.place)),
    ArrowDown: () => move(() => editor.moveTo(editor.row + 1, editor.place)),
  }

  function editFor({ key, ctrlKey, metaKey, altKey, isComposing }) {
    if (ctrlKey || metaKey) return key === "z" ? takeBack : null
    if (altKey || isComposing) return null
    return /^[1-8]$/.test(key) ? () => cycle(editor.activeRow, key - 1) : KEYS[key]
  }

  function play(word) {
    act(() => take(word))
    area.scrollIntoView({ block: "nearest" }) // it is to be coloured next
  }

  function fix([board, row, place, colour]) {
    editor.paint(row, [place], board, colour)
    if (editor.colouring === "begun" && !editor.several) editor.colouring = ""
  }

  function followModel() {
    const { value, shape } = model
    if (value.game !== game || Object.entries(shape).some(([key, size]) => editor[key] !== size)) {
      editor = new Editor(shape, value.rows)
      game = value.game
      left = null
    } else if (!sameGuesses(value.rows)) editor.replace(value.rows)
    editor.colouring = value.colouring
    draw()
  }

  input.setAttribute("aria-describedby", "key-help")
  onKey(input, (event) => {
    const edit = editFor(event)
    if (!edit) return
    event.preventDefault()
    if (!(event.repeat && event.key === "Enter")) act(edit)
  })
  keepFocus(input, area, keyboard)
  wordtools.start(model, el, {
    enter: play,
    fix: (tile) => act(() => fix(tile)),
    solve: (board) => act(() => editor.solve(board)),
    coloured: () => act(() => (editor.colouring = "")),
  })
  const unfinished = () => editor.rows.find((cells) => cells.length < editor.length) ?? []
  wordtools.keepDraft(model, { get: () => unfinished().map((cell) => cell.letter).join(""), set: (text) => act(() => type([...text])) })
  model.on(["value", "shape"], followModel)
  model.on(["suggested", "suggested_after", "suspect", "doubtful", "keys"], draw)
  draw()
  el.append(
    element("div", { class: "row spread wordle-bar" }, hint, element("div", {}, undo, restart)),
    element("div", { class: "wordle-grid" }, input, area),
    keyboard,
    element("p", { id: "key-help", class: "muted wordle-key-help" }, KEY_HELP + (editor.several ? BOARD_HELP : "")),
    spoken,
  )
}
