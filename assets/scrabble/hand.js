/** The player's seven tiles: where each one lies, and the cursor at which the next one goes. */
class Hand {
  /** In rack order: {tile, square, played, marked}. `played` is the letter of a blank on the board. */
  tiles = []
  cursor = null
  down = false
  start = null
  picked = null
  trail = []
  /** The keys of the last tile that was typed, and that tile if it was laid. */
  keys = ""
  typed = null

  constructor(model, squares) {
    Object.assign(this, { model, squares })
  }

  /** Take up the model's rack. Tiles that were kept stay in the order that the player gave them. */
  refill() {
    const wanted = [...this.model.rack]
    const kept = this.tiles.filter(({ tile, square }) => {
      const index = square === null ? wanted.indexOf(tile) : -1
      return index >= 0 && wanted.splice(index, 1)
    })
    this.tiles = [...kept, ...wanted.map((tile) => ({ tile }))]
    this.recall()
  }

  /** For the keyboard: the cursor goes back to where the word began. */
  startAgain() {
    const start = this.trail.length ? this.start : this.cursor
    this.recall()
    this.cursor = start
  }

  recall() {
    this.cursor = null
    for (const held of this.tiles) Object.assign(held, { square: null, marked: false })
    this.picked = null
    this.keys = ""
    this.trail = []
  }

  shuffle() {
    this.tiles = this.tiles.map((held) => [Math.random(), held]).sort(([a], [b]) => a - b).map(([, held]) => held)
  }

  get laid() {
    const onBoard = this.tiles.filter(({ square }) => square !== null)
    return Object.fromEntries(onBoard.map(({ square, played }) => [square, played]))
  }

  at(square) {
    return this.tiles.find((held) => held.square === square)
  }

  isFree(square) {
    return this.model.value[square] === EMPTY && !this.at(square)
  }

  /** A tile on the rack that can stand for this letter: the letter itself, or else a blank. */
  holding(letter) {
    const onRack = this.tiles.filter(({ square }) => square === null)
    return onRack.find(({ tile }) => tile === letter) ?? onRack.find(({ tile }) => tile === "?")
  }

  /** `letter` is what a blank stands for. */
  lay(held, square, letter) {
    held.played = held.tile === "?" ? this.model.smalls[letter] : held.tile
    held.square = square
    this.picked = null
  }

  step(square) {
    return this.squares.stepFrom(square, this.down ? 1 : 0, this.down ? 0 : 1)
  }

  /** The first free square from the cursor on, or null. */
  get next() {
    let square = this.cursor
    while (square !== null && !this.isFree(square)) square = this.step(square)
    return square
  }

  layNext(held, letter) {
    const square = this.next
    if (square === null) return
    if (!this.trail.length) this.start = this.cursor
    this.lay(held, square, letter)
    this.trail.push(held)
    this.cursor = this.step(square) ?? square
  }

  /** Type a whole word, or only its new letters: a letter that is at the cursor already is passed. */
  type(letter) {
    const there = this.model.value[this.cursor]
    if ((blankFor(there, this.model) ?? there) === letter) this.cursor = this.step(this.cursor) ?? this.cursor
    else if (this.holding(letter)) this.layNext(this.holding(letter), letter)
    else return false
    return true
  }

  /** Type a letter, which with the one before it, or with the next, may be a digraph. */
  typeKey(letter) {
    const longer = this.keys && digraphFor(this.keys + letter, this.model)
    const last = this.trail.at(-1)
    const isLaid = last && this.typed === last
    if (longer && isLaid) this.takeBack()
    const started = digraphFor(letter, this.model)
    const isTyped = longer ? this.type(longer) : letter in this.model.smalls && this.type(letter)
    this.keys = longer ? this.keys + letter : letter
    this.typed = this.trail.at(-1) === last && !longer ? null : this.trail.at(-1)
    return isTyped || (!longer && Boolean(started))
  }

  takeBack() {
    const held = this.trail.pop() ?? this.at(this.cursor)
    if (!held || held.square === null) return
    this.cursor = held.square
    held.square = null
  }

  /** Back to the rack, in the place of `other` if that is given. */
  putBack(held, other) {
    held.square = null
    if (!other || other === held) return
    const place = this.tiles.indexOf(other)
    this.tiles.splice(this.tiles.indexOf(held), 1)
    this.tiles.splice(place, 0, held)
  }
}
