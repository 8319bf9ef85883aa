// What the grid holds and how it is edited, apart from how it is drawn.

const ROWS = 6
const NEXT_COLOUR = { B: "Y", Y: "G", G: "B" }
const UNDO_STEPS = 200

class Editor {
  /** `rows` always has six lists of {letter, colour}; only the full ones count as guesses. */
  constructor(length, guesses) {
    this.length = length
    this.past = []
    this.rows = []
    this.load(guesses)
  }

  load(guesses) {
    this.rows = Array.from({ length: ROWS }, (_, row) => {
      const [word, colours] = guesses[row]?.[1].length === this.length ? guesses[row] : ["", ""]
      return [...word].map((letter, place) => ({ letter, colour: colours[place] }))
    })
    this.moveOn()
  }

  get fullRows() {
    return this.rows.filter((cells) => cells.length === this.length)
  }

  get guesses() {
    return this.fullRows.map((cells) => ["letter", "colour"].map((key) => cells.map((cell) => cell[key]).join("")))
  }

  get won() {
    return this.guesses.some(([, colours]) => !/[BY]/.test(colours))
  }

  /** The row that the number keys colour: the cursor's, or else the last full one. */
  get activeRow() {
    return this.cell ? this.row : this.rows.findLastIndex((cells) => cells.length === this.length)
  }

  get cell() {
    return this.rows[this.row]?.[this.place]
  }

  /** Put the cursor on the first free tile, or past the grid if there is none. */
  moveOn() {
    const free = this.rows.findIndex((cells) => cells.length < this.length)
    this.row = free < 0 ? ROWS : free
    this.place = this.rows[free]?.length ?? 0
  }

  moveTo(row, place) {
    const used = this.rows.findLastIndex((cells) => cells.length)
    const last = Math.min(used + (this.rows[used]?.length < this.length ? 0 : 1), ROWS - 1)
    this.row = Math.max(0, Math.min(row, last))
    this.place = Math.max(0, Math.min(place, this.rows[this.row].length, this.length - 1))
  }

  step(by) {
    const index = Math.max(0, this.row * this.length + this.place + by)
    if (index < ROWS * this.length) this.moveTo(Math.floor(index / this.length), index % this.length)
  }

  remember() {
    this.past = [...this.past.slice(1 - UNDO_STEPS), structuredClone(this.rows)]
  }

  undo() {
    this.rows = this.past.pop() ?? this.rows
    this.moveOn()
  }

  type(letter) {
    if (this.row === ROWS || (!this.cell && this.won)) return
    if (this.place === 0 || this.cell) this.remember() // a new row is undone as a whole
    this.rows[this.row][this.place] = { letter, colour: this.cell?.colour ?? this.likelyColour(letter) }
    if (++this.place === this.length) this.moveOn()
  }

  /** What earlier rows say that a letter typed at the cursor must show, at least. */
  likelyColour(letter) {
    const earlier = this.rows.slice(0, this.row).filter((cells) => cells.length === this.length)
    const lit = (cells) => cells.filter((cell) => cell.letter === letter && cell.colour !== "B").length
    const greenAt = (place) => earlier.some((cells) => cells[place].letter === letter && cells[place].colour === "G")
    const cells = this.rows[this.row]
    const known = Math.max(0, ...earlier.map(lit))
    if (!greenAt(this.place)) return lit(cells) < known ? "Y" : "B"
    const spare = cells.findLast((cell) => cell.letter === letter && cell.colour === "Y")
    if (spare && lit(cells) >= known) spare.colour = "B" // the green takes that copy
    return "G"
  }

  enter(word) {
    const free = this.rows.findIndex((cells) => cells.length < this.length)
    if (free < 0) return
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
    this.rows[this.row].splice(this.place, 1)
  }

  cycle(row, place) {
    const cell = this.rows[row]?.[place]
    if (!cell) return null
    this.remember()
    cell.colour = NEXT_COLOUR[cell.colour]
    return cell
  }

  remove(row) {
    this.remember()
    this.rows = [...this.rows.toSpliced(row, 1), []]
    this.moveOn()
  }

  replace(guesses) {
    this.remember()
    this.load(guesses)
  }

  /** The best colour that each letter has shown. */
  get known() {
    const best = {}
    for (const { letter, colour } of this.fullRows.flat()) {
      if ("BYG".indexOf(colour) > "BYG".indexOf(best[letter] ?? "-")) best[letter] = colour
    }
    return best
  }
}
