// What the grid for a game played elsewhere and the grid for our own game share: a keyboard on the
// screen, and an invisible input that takes real keys, so that pasting and composed letters work.

const COLOUR_NAMES = { B: "grey", Y: "yellow", G: "green" }
const KNOWN_NAMES = { B: "not in the word", Y: "in the word", G: "placed" }
const LETTER = /[\p{L}\p{M}]/gu
const MOST_PASTED = 200

/** Calls `type` with the letters of whatever is typed or pasted. */
function letterInput(label, type) {
  const input = wordtools.element("input", {
    class: "wordle-typing",
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  })
  function typed({ isComposing }) {
    if (isComposing) return
    const letters = input.value.slice(0, MOST_PASTED).toLowerCase().normalize("NFC").match(LETTER) ?? []
    input.value = ""
    type(letters)
  }
  input.addEventListener("input", typed)
  input.addEventListener("compositionend", typed)
  wordtools.focusWhenShown(input)
  return input
}

/** `handle` gets the input's keys, and Backspace or a digit that is pressed after some button. */
function onKey(input, handle) {
  input.addEventListener("keydown", handle)
  addEventListener("keydown", (event) => {
    const isTaken = event.composedPath()[0].closest?.("input:not([type=checkbox]), textarea, select, dialog")
    if (isTaken || !input.offsetWidth || !wordtools.wholePage || !/^(\d|Backspace)$/.test(event.key)) return
    input.focus({ preventScroll: true })
    handle(event)
  })
}

/** Tiles and keys are for fingers and mice, and leave the focus with the input. */
function keepFocus(input, ...parts) {
  for (const part of parts) {
    part.addEventListener("mousedown", (event) => event.preventDefault())
    part.addEventListener("click", () => input.focus({ preventScroll: true }))
  }
}

/** Replace only what has changed, so that a tap in progress and a scrolled board are not lost. */
function patchChildren(parent, children) {
  if (parent.children.length !== children.length) return parent.replaceChildren(...children)
  children.forEach((fresh, index) => {
    const old = parent.children[index]
    if (old.isEqualNode(fresh)) return
    const sameBox = fresh.localName === "div" && old.cloneNode().isEqualNode(fresh.cloneNode())
    if (sameBox) patchChildren(old, [...fresh.children])
    else old.replaceWith(fresh)
  })
}

/** The best colour that each letter has shown on one board. `rows` are [word, colours] pairs. */
function bestColours(rows) {
  const best = {}
  for (const [word, colours] of rows) {
    for (const [place, letter] of [...word].entries()) {
      if ("BYG".indexOf(colours[place]) > "BYG".indexOf(best[letter] ?? "-")) best[letter] = colours[place]
    }
  }
  return best
}

/** The lines of keys. `known` has `bestColours` for each board, or null for one that is solved. */
function keyLines(letters, known, { type, enter, erase }) {
  const { element, upper } = wordtools
  const key = (kind, label, onclick, ...content) =>
    element("button", { class: `wordle-key ${kind}`, tabindex: -1, "aria-label": label, "data-repeat": label !== "Enter", onclick }, ...content)

  function letterKey(letter) {
    const colours = known.map((board) => board?.[letter])
    const lit = colours.some((colour) => colour && colour !== "B")
    const press = () => type([letter])
    if (known.length === 1 || !lit) {
      const colour = colours.find(Boolean)
      return key(colour ? `wordle-${colour}` : "", colour ? `${upper(letter)}, ${KNOWN_NAMES[colour]}` : upper(letter), press, upper(letter))
    }
    const said = colours.flatMap((colour, board) => (colour && colour !== "B" ? `${KNOWN_NAMES[colour]} on board ${board + 1}` : []))
    const marks = colours.map((colour) => element("i", { class: colour ? `wordle-on-${colour}` : null }))
    return key("", [upper(letter), ...said].join(", "), press, upper(letter), element("span", { class: "wordle-key-marks" }, ...marks))
  }

  const lines = letters.map((line) => [...line].map(letterKey))
  if (!lines.length) lines.push([])
  lines.at(-1).unshift(key("wordle-wide", "Enter", enter, "↵"))
  lines.at(-1).push(key("wordle-wide", "Backspace", erase, "⌫"))
  return lines.map((keys) => element("div", {}, ...keys))
}
