// Keys under the board for touch screens, whose own keyboards would cover it and have no blank.

const KEY_ROWS = ["QWERTYUIOPÜ", "ASDFGHJKLÖÄ", "ZXCVBNM"]

function makeKeypad(model, editor, press) {
  const { element } = wordtools
  const key = (label, value, attributes = {}) =>
    element("button", { tabindex: -1, onclick: () => press(value), ...attributes }, label)
  const turn = key("", " ", { class: "wide" })
  const blank = key("Blank", "?", { class: "wide" })
  const erase = key("⌫", "Backspace", { class: "wide", "aria-label": "Backspace" })
  const done = key("Done", "Escape", { class: "wide" })
  // The board keeps the focus, and so its cursor.
  const pad = element("div", { class: "scrabble-keypad", onmousedown: (event) => event.preventDefault() })

  function fill() {
    const rows = KEY_ROWS.map((row) => [...row].filter((letter) => letter in model.points).map((l) => key(l, l)))
    rows.at(-1).push(erase)
    rows.push([turn, blank, key("End turn", "Enter", { class: "wide" }), done])
    pad.replaceChildren(...rows.map((keys) => element("div", {}, ...keys)))
  }

  function update(editing) {
    pad.hidden = !editing
    turn.textContent = editor.down ? "Down ↓" : "Across →"
    blank.ariaPressed = editor.blankNext
  }

  model.on("points", fill)
  fill()
  return { element: pad, update, reveal: () => pad.scrollIntoView({ block: "nearest" }) }
}
