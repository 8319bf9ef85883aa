// The board. Typed tiles appear at once, and reach the server as the `value` parameter.

const MARKING_HINT = "Pick a premium, then tap the squares that have it. A second tap clears one."

/** The cursor, and what each key does to the tiles. */
class Editor {
  square = 0
  down = false
  blankNext = false
  // What each typed tile covered, so that backspacing through a crossing word leaves it whole.
  trail = []
  // The keys that made the last tile, as another may turn it into a digraph.
  keys = ""

  constructor(model, el, squares) {
    Object.assign(this, { model, el, squares })
  }

  step(count) {
    return this.squares.stepFrom(this.square, this.down ? count : 0, this.down ? 0 : count)
  }

  moveTo(square) {
    this.square = square ?? this.square
    this.trail = []
  }

  put(square, tile) {
    const tiles = this.model.value
    this.model.value = tiles.slice(0, square) + tile + tiles.slice(square + 1)
  }

  type(letter) {
    const covered = this.model.value[this.square]
    // A blank stays one while a word is typed through it. Typing that starts on it mends it.
    const isCrossed = this.trail.length > 0 && blankFor(covered, this.model) === letter
    this.trail.push([this.square, covered])
    this.put(this.square, this.blankNext || isCrossed ? this.model.smalls[letter] : letter)
    this.blankNext = false
    this.square = this.step(1) ?? this.square
  }

  backspace() {
    const here = this.model.value[this.square] === EMPTY ? (this.step(-1) ?? this.square) : this.square
    const [square, covered] = this.trail.pop() ?? [here, EMPTY]
    this.square = square
    this.keys = ""
    this.put(square, covered)
  }

  /** Types the set's letter for a key. A Latin letter loses an accent that the word list ignores. */
  typeKey(key) {
    const { smalls, lacking } = this.model
    const capital = blankFor(key, this.model) ?? wordtools.upper(key)
    const bare = capital.normalize("NFD")[0]
    const before = this.trail.length ? this.keys : ""
    const [longer, started] = [before && digraphFor(before + capital, this.model), digraphFor(capital, this.model)]
    this.keys = longer ? before + capital : capital
    if (longer) this.respell(longer)
    else if (capital in smalls || started) this.type(capital in smalls ? capital : started)
    else if (bare in smalls && /[A-Z]/.test(bare) && !lacking.includes(capital)) this.type(bare)
    else if (/\p{L}/u.test(key)) wordtools.notify(this.el, `“${capital}” is not a tile on this board.`)
    else return false
    return true
  }

  respell(digraph) {
    const [square] = this.trail.at(-1)
    this.put(square, blankFor(this.model.value[square], this.model) ? this.model.smalls[digraph] : digraph)
  }

  /** Returns whether the key means anything here. */
  press(key) {
    if (ARROWS[key]) this.moveTo(this.squares.stepFrom(this.square, ...ARROWS[key]))
    else if (this.model.marking) return [" ", "Enter"].includes(key) && !this.mark()
    else if (key === " ") this.turn()
    else if (key === "?" && key in this.model.points) this.blankNext = !this.blankNext
    else if (key === "Backspace") this.backspace()
    else if (key === "Delete") this.put(this.square, EMPTY)
    else if (key === "Enter") this.send("end_turn")
    else return key.length === 1 && this.typeKey(key)
    return true
  }

  mark() {
    wordtools.send(this.model, "mark", this.square)
  }

  turn() {
    this.down = !this.down
    this.trail = []
  }

  send(action) {
    this.trail = []
    wordtools.send(this.model, action, this.model.value)
  }
}

export function render({ model, el }) {
  const squares = new Squares(model.data)
  const { grid } = squares
  const editor = new Editor(model, el, squares)
  const keypad = makeKeypad(model, editor, press)
  const preview = new Preview(model, el, draw)
  let editing = false

  function draw() {
    if (squares.fit()) editor.moveTo(squares.centre)
    const shown = (!model.marking && preview.play?.tiles) || {}
    const earlier = preview.play?.earlier ?? {}
    const heat = model.marks.heat?.[preview.play?.text ?? preview.play?.of]
    const { value, editable, amiss, doubtful, fresh } = model
    squares.cells.forEach((_, square) => {
      const kinds = [
        square in shown && "ghost",
        square in shown && editable && !preview.pointed && "suggested",
        square in earlier && "earlier",
        amiss.includes(square) && "amiss",
        doubtful.includes(square) && "doubtful",
        fresh.includes(square) && "fresh",
        editing && square === editor.square && (editor.down ? "cursor down" : "cursor"),
      ]
      squares.draw(square, shown[square] ?? earlier[square] ?? value[square], kinds.filter(Boolean), heat?.[square])
    })
    grid.classList.toggle("blank-next", editor.blankNext)
    if (model.editable) grid.setAttribute("aria-activedescendant", squares.nameOf(editor.square))
    grid.classList.toggle("marking", model.marking)
    keypad.update(editing && !model.marking)
    preview.draw(model.marking ? MARKING_HINT : editing ? typingHint(editor) : model.hint)
  }

  function press(key) {
    if (key === "Escape") return grid.blur()
    const used = editor.press(key)
    if (used) preview.drop()
    if (used) preview.typing = key !== "Enter"
    if (used) squares.attend(editor.square)
    draw()
    return used
  }

  function setEditing(value) {
    editing = preview.typing = value
    draw()
  }

  if (model.editable) {
    grid.tabIndex = 0
    grid.addEventListener("focus", () => setEditing(true))
    grid.addEventListener("blur", () => setEditing(false))
    grid.addEventListener("mousedown", (event) => {
      event.preventDefault() // the focus is set below, once we know whether the board had it
      const square = squares.under(event.target)
      if (square < 0) return
      if (editing && square === editor.square) editor.turn()
      editor.moveTo(square)
      preview.drop()
      grid.focus({ preventScroll: true })
      setEditing(true)
      if (model.marking) return editor.mark()
      squares.attend(square)
      keypad.reveal()
    })
    grid.addEventListener("keydown", (event) => {
      const command = event.metaKey || (event.ctrlKey && !event.altKey)
      if (command && event.key === "z") editor.send("undo")
      else if (command || !press(event.key)) return
      event.preventDefault()
    })
    grid.addEventListener("paste", (event) => wordtools.send(model, "paste", event.clipboardData.getData("text").slice(0, 3000)))
  }
  function reveal() {
    el.style.scrollMarginBottom = "180px" // for the coach's verdict, which lies below
    el.scrollIntoView({ block: "nearest" })
  }
  wordtools.start(model, el, { reveal })
  model.on([...DRAWN, "amiss", "doubtful", "marking", "hint", "resting"], draw)
  model.on("value", () => preview.drop())
  model.on("resting", () => (model.editable && model.resting) || preview.drop())
  el.append(squares.window, squares.zoomer, keypad.element, preview.element)
  draw()
}

function typingHint({ square, squares, down, blankNext }) {
  if (blankNext) return "Now type the letter that the blank stands for."
  const keys = matchMedia("(pointer: coarse)").matches
    ? "Tap the square again to turn."
    : "Space turns, ? makes the next tile a blank, and Enter scores the new tiles as a turn."
  return `Typing ${down ? "down" : "across"} from ${squares.nameOf(square)}. ${keys}`
}
