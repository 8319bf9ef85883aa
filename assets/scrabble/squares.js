// The squares of a board, and how each is drawn.

const SIZE = 15
const CENTRE = (SIZE * SIZE - 1) / 2
const EMPTY = "."
const COLUMNS = "ABCDEFGHIJKLMNO"
const PREMIUMS = {
  T: ["TW", "triple word"],
  D: ["DW", "double word"],
  t: ["TL", "triple letter"],
  d: ["DL", "double letter"],
}
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }

const rowOf = (square) => Math.floor(square / SIZE)
const nameOf = (square) => COLUMNS[square % SIZE] + (rowOf(square) + 1)
/** The letter that a played blank stands for, or nothing for any other tile. */
const blankFor = (tile, { smalls }) => (tile in smalls ? undefined : Object.keys(smalls).find((letter) => smalls[letter] === tile))

/** The square that lies so many rows and columns away, or null past the edge. */
function stepFrom(square, rows, columns) {
  const [row, column] = [rowOf(square) + rows, (square % SIZE) + columns]
  return Math.min(row, column) >= 0 && Math.max(row, column) < SIZE ? row * SIZE + column : null
}

function emptyGrid() {
  const { element } = wordtools
  const label = (text) => element("div", { class: "edge", "aria-hidden": "true" }, text)
  const cells = Array.from({ length: SIZE * SIZE }, (_, square) =>
    element("div", { role: "gridcell", id: nameOf(square), "data-square": nameOf(square) }),
  )
  const rows = Array.from({ length: SIZE }, (_, row) =>
    element("div", { role: "row" }, label(String(row + 1)), ...cells.slice(row * SIZE, (row + 1) * SIZE)),
  )
  const grid = element("div", { class: "scrabble-grid", role: "grid", "aria-label": "Board" })
  grid.append(...["", ...COLUMNS].map(label), ...rows)
  return { grid, cells }
}

function drawSquare(cell, square, tile, kinds, model) {
  const [short, long] = PREMIUMS[model.premiums[square]] ?? []
  const look = [tile, short, model.points[tile], blankFor(tile, model), ...kinds].join()
  if (cell.look === look) return
  cell.look = look
  cell.className = ["square", short?.toLowerCase(), ...kinds].filter(Boolean).join(" ")
  if (tile === EMPTY) {
    cell.replaceChildren(square === CENTRE ? "★" : (short ?? ""))
    cell.ariaLabel = [nameOf(square), long].filter(Boolean).join(", ")
  } else {
    const blank = blankFor(tile, model)
    cell.replaceChildren(wordtools.tile(blank ?? tile, model.points[tile], blank ? "blank" : ""))
    const name = nameOf(square) + (kinds.includes("suggested") ? ", suggested" : "")
    const facts = [name, blank && "blank", blank ?? tile, kinds.includes("doubtful") && "doubtful", kinds.includes("amiss") && "marked"]
    cell.ariaLabel = facts.filter(Boolean).join(" ")
  }
}
