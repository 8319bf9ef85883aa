// Showing the play that is pointed at, with no round trip. Any element of the page can offer one,
// with `data-board` (the board's key) and `data-preview` (see wordtools/ui/scrabble/grid.py).

/** Marks a word's blanks, as a small l would pass for a capital I. */
function withBlanks(word) {
  return [...word].map((tile) => (/\p{Ll}/u.test(tile) ? wordtools.element("span", { class: "scrabble-blank" }, tile) : tile))
}

class Preview {
  element = wordtools.element("div", { class: "scrabble-working", role: "status" })
  source = null
  pointed = null
  byTouch = false
  typing = false // the suggested play would cover the tiles being typed
  shownAt = 0

  constructor(model, el, redraw) {
    Object.assign(this, { model, el, redraw })
    const life = new AbortController()
    const listen = (type, handler) => document.addEventListener(type, handler, { capture: true, signal: life.signal })
    // `pointerover` and `focusin` would not leave the shadow root in which they happen.
    listen("pointermove", (event) => event.pointerType !== "touch" && this.pointAt(this.sourceOf(event)))
    listen("keyup", (event) => event.key === "Tab" && this.pointAt(this.sourceOf(event)))
    listen("pointerdown", (event) => (this.byTouch = event.pointerType === "touch"))
    listen("click", (event) => this.byTouch && this.tap(event))
    model.on("remove", () => life.abort())
  }

  get play() {
    return this.pointed ?? (this.typing || this.model.marking ? null : this.model.resting)
  }

  sourceOf(event) {
    return event.composedPath().find((node) => node.dataset?.board === this.model.key) ?? null
  }

  pointAt(source) {
    if (source === this.source) return
    this.source = source
    this.pointed = source && JSON.parse(source.dataset.preview)
    this.redraw()
  }

  drop() {
    this.pointAt(null)
  }

  /** A finger cannot hover, so its first tap on a play previews it and its second makes it. */
  tap(event) {
    const source = this.sourceOf(event)
    const { word, strike } = event.composedPath()[0].dataset ?? {}
    const isDoubleTap = event.timeStamp - this.shownAt < 400
    if (!source || word || strike || (source === this.source && !isDoubleTap)) return
    event.stopPropagation()
    if (isDoubleTap) return
    this.shownAt = event.timeStamp
    this.pointAt(source)
    this.el.scrollIntoView({ block: "nearest" })
  }

  draw(hint) {
    const { element } = wordtools
    const { play } = this
    if (this.drawn === (play ?? hint)) return
    this.drawn = play ?? hint
    if (!play) return this.element.replaceChildren(element("span", { class: "muted" }, hint))
    const sum = (name, working) => element("span", {}, element("b", {}, ...name), ` ${working}`)
    const sums = play.sums.map(([word, working]) => sum(withBlanks(word), working))
    if (play.bonus) sums.push(sum(["Bingo"], `+${play.bonus}`))
    const title = element("strong", {}, play.title, ...withBlanks(play.word), `: ${play.points}`)
    const make = () => wordtools.send(this.model, "play", play.text)
    const button = element("button", { class: "button primary", onclick: make }, "Play it")
    button.hidden = !(this.model.editable && this.byTouch && this.pointed?.text)
    this.element.replaceChildren(button, title, ...sums)
  }
}
