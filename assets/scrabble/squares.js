// The squares of a board, and how each is drawn.

const EMPTY = "."
const COLUMNS = "ABCDEFGHIJKLMNOPQRSTU"
const USUAL_SIZE = 15
const PREMIUMS = {
  Q: ["QW", "quadruple word"],
  T: ["TW", "triple word"],
  D: ["DW", "double word"],
  q: ["QL", "quadruple letter"],
  t: ["TL", "triple letter"],
  d: ["DL", "double letter"],
}
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }
const DRAWN = ["value", "premiums", "points", "smalls", "fresh", "marks"]
const LEAST_HEAT = 4

/** The letter that a played blank stands for, or nothing for any other tile. */
const blankFor = (tile, { smalls }) => (tile in smalls ? undefined : Object.keys(smalls).find((letter) => smalls[letter] === tile))
/** A digraph is one character here too. This is what is printed on its tile. */
const spell = (tile, { spellings }) => spellings[tile] ?? tile
/** The digraph that starts with what has been typed. */
const digraphFor = (typed, { spellings }) => Object.keys(spellings).find((tile) => spellings[tile].startsWith(typed.replace(".", "·")))

/** Squares are numbered row by row. On a small screen a large board can be zoomed and panned. */
class Squares {
  size = 0
  cells = []

  /** `model` is the component's `data`, which is many times quicker to read than Panel's proxy of it. */
  constructor(model) {
    const { element } = wordtools
    this.model = model
    this.grid = element("div", { class: "scrabble-grid", role: "grid", "aria-label": "Board" })
    this.window = element("div", { class: "scrabble-window" }, this.grid)
    const keepFocus = (event) => event.preventDefault()
    this.zoomer = element("button", { class: "button link scrabble-zoom", onmousedown: keepFocus, onclick: () => this.zoom(!this.isZoomed) }, "Zoom in")
  }

  /** Takes the model's size, and says whether that is another. */
  fit() {
    const { element } = wordtools
    const size = Math.round(Math.sqrt(this.model.premiums.length))
    if (size === this.size) return false
    this.size = size
    const label = (text) => element("div", { class: "edge", "aria-hidden": "true" }, text)
    const cell = (name) => element("div", { role: "gridcell", id: name, "data-square": name })
    this.cells = Array.from({ length: size * size }, (_, square) => cell(this.nameOf(square)))
    const row = (_, index) => element("div", { role: "row" }, label(String(index + 1)), ...this.cells.slice(index * size, (index + 1) * size))
    this.grid.replaceChildren(...["", ...COLUMNS.slice(0, size)].map(label), ...Array.from({ length: size }, row))
    this.grid.style.setProperty("--across", size)
    this.zoomer.hidden = size <= USUAL_SIZE
    this.zoom(false)
    return true
  }

  get centre() {
    return Math.floor(this.size / 2) * (this.size + 1)
  }

  get isZoomed() {
    return this.window.classList.contains("zoomed")
  }

  zoom(isZoomed, square = this.centre) {
    this.window.classList.toggle("zoomed", isZoomed)
    this.zoomer.textContent = isZoomed ? "Whole board" : "Zoom in"
    if (isZoomed) this.panTo(square)
  }

  panTo(square) {
    const { offsetLeft, offsetTop, offsetWidth } = this.cells[square]
    const half = (this.window.clientWidth - offsetWidth) / 2
    this.window.scrollTo(offsetLeft - half, offsetTop - half)
  }

  /** Squares too small for a finger grow around the one in use, which then stays in sight. */
  attend(square) {
    if (!this.zoomer.offsetWidth) return
    if (!this.isZoomed) return this.zoom(true, square)
    const [cell, frame] = [this.cells[square], this.window].map((part) => part.getBoundingClientRect())
    if (cell.left < frame.left || cell.top < frame.top || cell.right > frame.right || cell.bottom > frame.bottom) this.panTo(square)
  }

  nameOf(square) {
    return COLUMNS[square % this.size] + (Math.floor(square / this.size) + 1)
  }

  under(target) {
    return this.cells.indexOf(target?.closest(".square"))
  }

  /** The square that lies so many rows and columns away, or null past the edge. */
  stepFrom(square, rows, columns) {
    const [row, column] = [Math.floor(square / this.size) + rows, (square % this.size) + columns]
    return Math.min(row, column) >= 0 && Math.max(row, column) < this.size ? row * this.size + column : null
  }

  /** `heat` is how often in 100 the opponent's reply covers the square. */
  draw(square, tile = EMPTY, own = [], heat = 0) {
    const { model } = this
    const isHot = heat >= LEAST_HEAT && tile === EMPTY
    const kinds = [...own, model.marks.lit?.includes(square) && "lit", model.marks.lanes?.includes(square) && "lane", isHot && "hot"].filter(Boolean)
    const cell = this.cells[square]
    const [short, long] = PREMIUMS[model.premiums[square]] ?? []
    const blank = blankFor(tile, model)
    const look = [tile, short, model.points[tile], blank, heat, ...kinds].join()
    if (cell.look === look) return
    cell.look = look
    cell.className = ["square", short?.toLowerCase(), ...kinds].filter(Boolean).join(" ")
    if (tile === EMPTY) {
      cell.style.setProperty("--heat", Math.min(heat * 2 + 12, 100) + "%")
      cell.replaceChildren(isHot ? heat : square === this.centre ? "★" : (short ?? ""))
      cell.ariaLabel = [this.nameOf(square), long, kinds.includes("lit") && "lit", isHot && `${heat}% of replies`].filter(Boolean).join(", ")
    } else {
      const text = spell(blank ?? tile, model)
      cell.replaceChildren(wordtools.tile(text, model.points[tile], blank ? "blank" : ""))
      const name = this.nameOf(square) + (kinds.includes("suggested") ? ", suggested" : "")
      const facts = [name, blank && "blank", text, kinds.includes("doubtful") && "doubtful", kinds.includes("amiss") && "marked"]
      cell.ariaLabel = facts.filter(Boolean).join(" ")
    }
  }
}
