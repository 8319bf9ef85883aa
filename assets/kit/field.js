// A real input does the typing, selecting and pasting. With tiles it is invisible, and lies over
// a row of tiles that mirrors its text and caret.

/** So that a line breaks between words where it can. */
function inWords(tiles) {
  const words = [[]]
  for (const tile of tiles) {
    words.at(-1).push(tile)
    if (tile.matches(".space")) words.push([])
  }
  return words
}

function mirror(model, input, row) {
  const { element, tile, upper } = wordtools
  const letters = input.value.split("")
  const { selectionStart: start, selectionEnd: end } = input
  const digraphs = Object.keys(model.points).filter((text) => text.length > 1)
  let joinedUntil = 0
  const tiles = letters.map((typed, place) => {
    if (place < joinedUntil) return tile("", null, "joined")
    const letter = digraphs.find((text) => upper(input.value.slice(place, place + text.length)) === text) ?? typed
    joinedUntil = place + letter.length
    const points = model.points[upper(letter)]
    const selected = start <= place && place < end ? "selected" : ""
    return tile(letter, points, /[\s,;/|]/.test(letter) ? `space ${selected}` : selected)
  })
  const count = (kind) => tiles.filter((each) => each.matches(kind)).length
  const width = letters.length - count(".joined") - count(".space") / 2
  if (start === end) tiles.splice(start, 0, element("span", { class: "caret" }))
  if (!letters.length) tiles.push(element("span", { class: "placeholder" }, model.placeholder))
  row.style.setProperty("--count", Math.max(width, 1))
  row.style.setProperty("--half", Math.ceil(letters.length / 2))
  row.classList.toggle("long", width > 13)
  row.replaceChildren(...inWords(tiles).map((word) => element("span", { class: "typed-word" }, ...word)))
}

function placeCaret({ clientX, clientY }, input, row) {
  const before = [...row.querySelectorAll(".tile")].filter((tile) => {
    const { top, bottom, left, width } = tile.getBoundingClientRect()
    return bottom < clientY || (top - 8 < clientY && left + width / 2 < clientX)
  })
  input.setSelectionRange(before.length, before.length)
}

export function render({ model, el }) {
  const { element } = wordtools
  const input = element("input", {
    id: "field",
    type: "text",
    maxlength: model.max_length,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  })
  const label = element("label", { for: "field" })
  const row = element("div", { class: "tiles", "aria-hidden": "true" })
  const clear = element("button", { class: "clear", tabindex: -1, "aria-label": "Clear" }, "×")

  function draw() {
    label.textContent = model.label
    input.placeholder = model.placeholder
    clear.hidden = !input.value
    if (model.as_tiles) mirror(model, input, row)
  }

  function typed() {
    draw()
    model.value = input.value
  }

  function followModel() {
    if (input.value !== model.value) input.value = model.value
    draw()
  }

  input.addEventListener("input", typed)
  for (const type of ["selectionchange", "keyup", "focus"]) input.addEventListener(type, draw)
  input.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) wordtools.send(model, "enter", input.value)
  })
  input.addEventListener("click", (event) => {
    if (model.as_tiles && event.detail === 1) placeCaret(event, input, row)
    draw()
  })
  clear.addEventListener("click", () => {
    input.value = ""
    input.focus()
    typed()
  })
  wordtools.start(model, el)
  if (model.autofocus) wordtools.focusWhenShown(input)
  model.on("value", followModel)
  model.on(["label", "placeholder", "points"], draw)
  followModel()
  const parts = model.as_tiles ? [row, input, clear] : [input, clear]
  el.append(label, element("div", { class: model.as_tiles ? "field tray" : "field" }, ...parts))
}
