// What the grid holds and how it is edited, apart from how it is drawn.

const NEXT_COLOUR = { B: "Y", Y: "G", G: "B" }
const UNDO_STEPS = 200

class Editor {
  /**
   * `rows` has a list of {letter, colours} for each guess allowed, with a colour for each board.
   * Only the full ones count as guesses. `colouring` says how far the last of those has got: "new"
   * while its colours are only our defaults, then "begun", and "" once the player has moved on.
   */
  constructor({ length, boards, size, several }, guesses, colouring = "") {
    Object.assign(this, { length, boards, size, several })
    this.past = []
    this.board = 0
    this.load(guesses)
    this.colouring = colouring
  }

  load(guesses) {
    this.rows = Array.from({ length: this.size }, (_, row) => {
      const [word, shown] = guesses[row] ?? ["", []]
      const colours = [shown].flat()
      const fits = [...word].length === this.length && colours.length === this.boards
      return fits ? [...word].map((letter, place) => ({ letter, colours: colours.map((each) => each?.[place] ?? "B") })) : []
    })
    this.colouring = ""
    this.moveOn()
  }

  get fullRows() {
    return this.rows.filter((cells) => cells.length === this.length)
  }

  get lastFull() {
    return this.rows.findLastIndex((cells) => cells.length === this.length)
  }

  /** The row that is all green on a board, or Infinity. */
  solvedAt(board) {
    const row = this.rows.findIndex((cells) => cells.length === this.length && cells.every((cell) => cell.colours[board] === "G"))
    return row < 0 ? Infinity : row
  }

  get boardNumbers() {
    return Array.from({ length: this.boards }, (_, board) => board)
  }

  /** Pairs of a word and its colours: with several boards a list, with null where one is solved. */
  get guesses() {
    const solved = this.boardNumbers.map((board) => this.solvedAt(board))
    return this.rows.flatMap((cells, row) => {
      if (cells.length < this.length || (this.several && row > Math.max(...solved))) return []
      const shown = solved.map((at, board) => (this.several && row > at ? null : cells.map((cell) => cell.colours[board]).join("")))
      return [[cells.map((cell) => cell.letter).join(""), this.several ? shown : shown[0]]]
    })
  }

  get won() {
    return this.boardNumbers.every((board) => this.solvedAt(board) < Infinity)
  }

  /** The row that the number keys colour: the cursor's, or else the last full one. */
  get activeRow() {
    return this.cell ? this.row : this.lastFull
  }

  get cell() {
    return this.rows[this.row]?.[this.place]
  }

  /** Put the cursor on the first free tile, or past the grid if there is none. */
  moveOn() {
    const free = this.rows.findIndex((cells) => cells.length < this.length)
    this.row = free < 0 ? this.size : free
    this.place = this.rows[free]?.length ?? 0
  }

  moveTo(row, place) {
    const used = this.rows.findLastIndex((cells) => cells.length)
    const last = Math.min(used + (this.rows[used]?.length < this.length ? 0 : 1), this.size - 1)
    this.row = Math.max(0, Math.min(row, last))
    this.place = Math.max(0, Math.min(place, this.rows[this.row].length, this.length - 1))
  }

  step(by) {
    const index = Math.max(0, this.row * this.length + this.place + by)
    if (index < this.size * this.length) this.moveTo(Math.floor(index / this.length), index % this.length)
  }

  remember() {
    this.past = [...this.past.slice(1 - UNDO_STEPS), structuredClone({ rows: this.rows, colouring: this.colouring })]
  }

  undo() {
    Object.assign(this, this.past.pop())
    this.moveOn()
  }

  type(letter) {
    if (this.row === this.size || (!this.cell && this.won)) return
    if (this.place === 0 || this.cell) this.remember() // a new row is undone as a whole
    const [cells, overtyping] = [this.rows[this.row], Boolean(this.cell)]
    cells[this.place] = { letter, colours: this.cell?.colours ?? [] }
    if (!overtyping && this.row > this.lastFull) this.colouring = ""
    if (!overtyping && this.row === this.lastFull) this.colouring = "new"
    if (!overtyping) for (const board of this.boardNumbers) this.presume(this.row, this.place, board)
    if (++this.place === this.length) this.moveOn()
    this.presumeLastRow()
  }

  /** Give a tile the colour that earlier rows say that its letter must show, at least. */
  presume(row, place, board) {
    const earlier = this.rows.slice(0, row).filter((cells) => cells.length === this.length)
    const [before, { letter, colours }] = [this.rows[row].slice(0, place), this.rows[row][place]]
    const lit = (cells) => cells.filter((cell) => cell.letter === letter && cell.colours[board] !== "B").length
    const green = earlier.some((cells) => cells[place].letter === letter && cells[place].colours[board] === "G")
    const wanting = lit(before) < Math.max(0, ...earlier.map(lit))
    colours[board] = green ? "G" : wanting ? "Y" : "B"
    const spare = before.findLast((cell) => cell.letter === letter && cell.colours[board] === "Y")
    if (green && spare && !wanting) spare.colours[board] = "B" // the green takes that copy
  }

  /** Until the player colours the last row, it follows corrections to the rows above. */
  presumeLastRow() {
    const row = this.lastFull
    if (this.colouring !== "new" || row < 0) return
    for (const board of this.boardNumbers) {
      for (let place = 0; place < this.length; place++) this.presume(row, place, board)
    }
  }

  enter(word) {
    const free = this.rows.findIndex((cells) => cells.length < this.length)
    if (free < 0 || this.won) return
    this.rows[free] = []
    this.moveOn()
    for (const letter of word) this.type(letter)
  }

  erase() {
    if (!this.cell) {
      if (this.row === 0 && this.place === 0) return
      this.step(-1)
    }
    if (this.rows[this.row].length === this.length) this.remember()
    if (this.row === this.lastFull) this.colouring = ""
    this.rows[this.row].splice(this.place, 1)
  }

  cycle(row, place, board = this.board) {
    const cell = this.rows[row]?.[place]
    if (!cell) return null
    this.paint(row, [place], board, NEXT_COLOUR[cell.colours[board]])
    return cell
  }

  paint(row, places, board, colour) {
    if (this.rows[row]?.length !== this.length) return
    this.remember()
    this.board = board
    for (const place of places) this.rows[row][place].colours[board] = colour
    if (row === this.lastFull) this.colouring = "begun"
    this.presumeLastRow()
  }

  /** The last guess was this board's answer. */
  solve(board) {
    this.paint(this.lastFull, [...Array(this.length).keys()], board, "G")
  }

  remove(row) {
    this.remember()
    if (row === this.lastFull) this.colouring = ""
    this.rows = [...this.rows.filter((_, other) => other !== row), []]
    this.presumeLastRow()
    this.moveOn()
  }

  replace(guesses) {
    this.remember()
    this.load(guesses)
  }

  /** For the keyboard: each board's `bestColours`, or null if it is one of several and solved. */
  get known() {
    const rowsOf = (board) => this.guesses.map(([word, shown]) => [word, [shown].flat()[board]])
    return this.boardNumbers.map((board) => (this.several && this.solvedAt(board) < Infinity ? null : bestColours(rowsOf(board))))
  }
}
