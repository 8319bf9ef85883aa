// The table of a game against the computer. Tiles are laid in the browser, by tap, drag or key.

const DRAG_PIXELS = 6

/** Asks which letter a blank stands for. */
function letterDialog(model) {
  const { element } = wordtools
  const keys = element("form", { method: "dialog" })
  const dialog = element("dialog", { class: "scrabble-letters", "aria-label": "The blank’s letter" }, element("h3", {}, "The blank stands for"), keys)
  function ask(then) {
    const key = (letter) => element("button", { "aria-label": spell(letter, model), onclick: () => then(letter) }, wordtools.tile(spell(letter, model)))
    keys.replaceChildren(...Object.keys(model.smalls).map(key), element("button", { class: "button quiet" }, "Cancel"))
    dialog.showModal()
  }
  return { dialog, ask }
}

/** Calls `dropped` with the element under a tile that was dragged. A tap is left to its click. */
function follow(event, picture, el, dropped) {
  const life = new AbortController()
  const listen = (type, handler) => addEventListener(type, handler, { signal: life.signal })
  const ghost = picture.cloneNode(true)
  ghost.classList.add("scrabble-dragged")
  listen("pointermove", ({ x, y }) => {
    if (!ghost.isConnected && Math.hypot(x - event.x, y - event.y) < DRAG_PIXELS) return
    const { left, top } = el.getBoundingClientRect()
    Object.assign(ghost.style, { left: `${x - left}px`, top: `${y - top}px` })
    el.append(ghost)
  })
  for (const type of ["pointerup", "pointercancel"]) {
    listen(type, ({ x, y }) => {
      life.abort()
      if (!ghost.isConnected) return
      ghost.remove()
      if (type === "pointerup") dropped(el.getRootNode().elementFromPoint(x, y))
    })
  }
}

export function render({ model, el }) {
  const { element, send } = wordtools
  const squares = new Squares(model.data)
  const { grid } = squares
  const hand = new Hand(model, squares)
  const letters = letterDialog(model)
  const slots = Array.from({ length: 7 }, (_, index) => element("button", { onclick: () => act(tapRack, hand.tiles[index]) }))
  const rack = element("div", { class: "scrabble-rack", role: "group", "aria-label": "Your tiles", "data-repeat": true }, ...slots)
  const control = (label, action, kind = "") => element("button", { class: `button ${kind}`, onclick: () => act(action) }, label)
  const tidy = control("Shuffle", () => (isLaying() ? hand.recall() : hand.shuffle()))
  const swap = control("Swap", () => toggle("swap"))
  const pass = control("Pass", () => toggle("pass"))
  const hint = control(model.hint || "Hint", () => send(model, "hint"))
  const play = control("Play", finish, "primary")
  let mode = "play"
  let isDropping = false // a drop may be followed by a click, which is no tap

  const isLaying = () => Object.keys(hand.laid).length > 0
  const marked = () => hand.tiles.filter((held) => held.marked).map(({ tile }) => tile).join("")
  const canFinish = () => model.turn && { play: isLaying(), swap: marked(), pass: true }[mode]

  function act(action, ...values) {
    action(...values)
    if (squares.isZoomed && hand.cursor !== null) squares.attend(hand.cursor)
    if (JSON.stringify(model.laid) !== JSON.stringify(hand.laid)) model.laid = hand.laid
    draw()
  }

  function toggle(chosen) {
    mode = mode === chosen ? "play" : chosen
    hand.recall()
  }

  function finish() {
    if (!canFinish()) return
    if (mode === "play") send(model, "play", [model.turn, hand.laid])
    else send(model, "exchange", `${model.turn} ${marked()}`)
  }

  /** Calls `lay` with the tile's letter, which for a blank that is not on the board must be asked. */
  function withLetter(held, lay) {
    mode = "play"
    if (held.tile !== "?" || held.square !== null) lay(blankFor(held.played, model))
    else letters.ask((letter) => act(lay, letter))
  }

  function tapRack(held) {
    if (isDropping) return
    if (mode === "swap") held.marked = !held.marked && marked().length < model.most_exchanged
    else if (hand.next !== null && model.turn) withLetter(held, (letter) => hand.layNext(held, letter))
    else hand.picked = hand.picked === held ? null : held
  }

  function tapSquare(square) {
    const { picked } = hand
    if (isDropping || !model.turn) return
    if (hand.at(square)) hand.putBack(hand.at(square))
    else if (picked && hand.isFree(square)) withLetter(picked, (letter) => hand.lay(picked, square, letter))
    else if (square === hand.cursor) hand.down = !hand.down
    else hand.cursor = square
    hand.keys = ""
    squares.attend(square)
  }

  function drop(held, target) {
    const square = squares.under(target)
    isDropping = true
    setTimeout(() => (isDropping = false))
    hand.cursor = null
    if (square < 0) hand.putBack(held, hand.tiles[slots.indexOf(target?.closest("button"))])
    else if (model.turn && hand.isFree(square)) withLetter(held, (letter) => hand.lay(held, square, letter))
  }

  function press(key) {
    const capital = wordtools.upper(key)
    hand.cursor ??= squares.centre
    if (ARROWS[key]) hand.cursor = squares.stepFrom(hand.cursor, ...ARROWS[key]) ?? hand.cursor
    else if (key === " ") hand.down = !hand.down
    else if (key === "Backspace") hand.takeBack()
    else if (key === "Escape") hand.startAgain()
    else if (key === "Enter") finish()
    else if (!model.turn) return
    else if (mode !== "play") {
      toggle(mode)
      hand.cursor = squares.centre
    }
    const isTile = key.length === 1 && (capital in model.smalls || digraphFor(hand.keys + capital, model) || digraphFor(capital, model))
    if (!isTile) hand.keys = ""
    else if (!hand.typeKey(capital)) wordtools.notify(el, `You have no ${hand.keys} left.`)
  }

  function showHint(tiles) {
    mode = "play"
    hand.recall()
    for (const [square, played] of Object.entries(tiles)) {
      const blank = blankFor(played, model)
      const held = hand.holding(blank ? "?" : played)
      if (held) hand.lay(held, Number(square), blank)
    }
    bringIntoSight(Object.keys(tiles).map(Number))
  }

  function bringIntoSight(word) {
    if (squares.isZoomed && word.length) squares.panTo(word[word.length >> 1])
  }

  function drawSlot(slot, held) {
    const isHere = held?.square === null
    const look = isHere ? `${held.tile} ${model.points[held.tile]}` : ""
    if (slot.look !== look) slot.replaceChildren(isHere ? wordtools.tile(spell(held.tile, model).replace("?", ""), model.points[held.tile]) : "")
    slot.look = look
    slot.disabled = !isHere
    slot.setAttribute("aria-label", isHere ? spell(held.tile, model).replace("?", "Blank") : "Empty")
    slot.setAttribute("aria-pressed", isHere && (held.marked || held === hand.picked))
  }

  function draw() {
    const { laid } = hand
    squares.fit()
    squares.cells.forEach((_, square) => {
      const cursor = square === hand.cursor && (hand.down ? "cursor down" : "cursor")
      const kinds = [square in laid && "ghost", model.fresh.includes(square) && "fresh", cursor]
      squares.draw(square, laid[square] ?? model.value[square], kinds.filter(Boolean))
    })
    grid.setAttribute("aria-activedescendant", squares.nameOf(hand.cursor ?? squares.centre))
    slots.forEach((slot, index) => drawSlot(slot, hand.tiles[index]))
    tidy.textContent = isLaying() ? "Recall" : "Shuffle"
    play.textContent = model.ending.includes(mode) ? "End game" : { play: "Play", swap: `Swap ${marked().length}`, pass: "Yes, pass" }[mode]
    swap.setAttribute("aria-pressed", mode === "swap")
    pass.setAttribute("aria-pressed", mode === "pass")
    pass.disabled = hint.disabled = !model.turn
    swap.disabled = !model.turn || !model.most_exchanged
    play.disabled = !canFinish()
  }

  el.addEventListener("pointerdown", (event) => {
    const [slot, cell] = [event.target.closest(".scrabble-rack button"), event.target.closest(".square")]
    const held = slot ? hand.tiles[slots.indexOf(slot)] : cell && hand.at(squares.under(cell))
    const picture = (slot ?? cell)?.querySelector(".tile")
    if (held && picture && mode !== "swap") follow(event, picture, el, (target) => act(drop, held, target))
  })
  grid.addEventListener("click", ({ target }) => squares.under(target) >= 0 && act(tapSquare, squares.under(target)))
  grid.tabIndex = 0
  grid.addEventListener("keydown", (event) => {
    const isOurs = event.key.length === 1 || event.key in ARROWS || ["Backspace", "Escape", "Enter"].includes(event.key)
    if (!isOurs || event.metaKey || (event.ctrlKey && !event.altKey)) return
    event.preventDefault()
    act(press, event.key)
  })
  // Letters go to the board from wherever the focus is, unless that takes typing itself.
  const life = new AbortController()
  function takeLetter(event) {
    const isTaken = event.defaultPrevented || event.composedPath()[0].closest?.("input, textarea, select, dialog")
    if (isTaken || !/^\p{L}$/u.test(event.key) || event.ctrlKey || event.metaKey || !grid.offsetWidth || !wordtools.wholePage) return
    grid.focus({ preventScroll: true })
    act(press, event.key)
  }
  addEventListener("keydown", takeLetter, { signal: life.signal })
  model.on("remove", () => life.abort())
  function newTurn() {
    mode = "play"
    hand.refill()
  }
  tidy.dataset.repeat = ""
  wordtools.start(model, el, { hint: (tiles) => act(showHint, tiles) })
  wordtools.keepDraft(model, { get: () => [model.turn, hand.laid], set: ([turn, tiles]) => turn === model.turn && act(showHint, tiles) })
  model.on("fresh", () => bringIntoSight(model.fresh))
  model.on(["turn", "rack"], () => act(newTurn))
  model.on([...DRAWN, "most_exchanged", "ending"], draw)
  el.append(squares.window, squares.zoomer, rack, element("div", { class: "scrabble-controls" }, tidy, swap, pass, hint, play), letters.dialog)
  act(newTurn)
}
