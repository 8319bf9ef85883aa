// Keys under the board for touch screens, whose own keyboards would cover it and have no blank.

const KEY_ROWS = ["QWERTYUIOPÜ", "ASDFGHJKLÖÄ", "ZXCVBNM"]
const ROW_LENGTH = 11

/** QWERTY with any other letters below it; another script goes by its alphabet. */
function keyRows(letters) {
  const isLatin = letters.filter((letter) => /[A-Z]/.test(letter)).length > letters.length / 2
  const rows = isLatin ? KEY_ROWS.map((row) => [...row].filter((letter) => letters.includes(letter))) : []
  const others = letters.filter((letter) => !rows.flat().includes(letter))
  if (isLatin && others.length <= 2) return [...rows.slice(0, -1), [...rows.at(-1), ...others]]
  // The last row shares its width with backspace.
  const length = Math.ceil((others.length + 2) / Math.ceil((others.length + 2) / ROW_LENGTH))
  do rows.push(others.splice(0, length))
  while (others.length)
  return rows
}

function makeKeypad(model, editor, press) {
  const { element } = wordtools
  const key = (label, value, attributes = {}) =>
    element("button", { tabindex: -1, onclick: () => press(value), ...attributes }, label)
  const turn = key("", " ", { class: "wide" })
  const blank = key("Blank", "?", { class: "wide" })
  const erase = key("⌫", "Backspace", { class: "wide", "aria-label": "Backspace" })
  const done = key("Done", "Escape", { class: "wide" })
  // The board keeps the focus, and so its cursor.
  const pad = element("div", { class: "scrabble-keypad", "data-repeat": true, onmousedown: (event) => event.preventDefault() })

  function fill() {
    const rows = keyRows(Object.keys(model.smalls)).map((row) => row.map((letter) => key(spell(letter, model), letter)))
    rows.at(-1).push(erase)
    rows.push([turn, blank, key("End turn", "Enter", { class: "wide" }), done])
    pad.replaceChildren(...rows.map((keys) => element("div", {}, ...keys)))
  }

  function update(editing) {
    pad.hidden = !editing
    turn.textContent = editor.down ? "Down ↓" : "Across →"
    blank.hidden = !("?" in model.points)
    blank.ariaPressed = editor.blankNext
  }

  model.on("smalls", fill)
  fill()
  return { element: pad, update, reveal: () => pad.scrollIntoView({ block: "nearest" }) }
}
