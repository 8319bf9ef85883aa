// Building a guess. An invisible input takes the typing and lies over the row that shows it;
// each letter takes its tile from the rack, and a tapped tile types its letter.

// On a phone a rack with more tiles than this takes two even rows, or they would be too small to tap.
const LONG_RACK = 11

/** The letters as the rack writes them: É is E unless the rack has an É. */
function asTiles(text, tiles) {
  const plain = (letter) => (letter === "ß" ? "ss" : letter.normalize("NFD")[0])
  const letters = [...text.normalize("NFC").replace(/\s/g, "")]
  return letters.flatMap((typed) => {
    const known = [typed.toLowerCase(), typed.toLocaleLowerCase("tr")].find((letter) => tiles.includes(letter))
    return [...(known ?? (tiles.includes(plain(typed.toLowerCase())[0]) ? plain(typed.toLowerCase()) : typed))]
  })
}

/** For each letter the place of its tile, or -1. A letter keeps the tile that it had before. */
function claimTiles(letters, tiles, before) {
  const claims = letters.map((letter, at) => (tiles[before[at]] === letter ? before[at] : -1))
  letters.forEach((letter, at) => {
    if (claims[at] < 0) claims[at] = tiles.findIndex((tile, place) => tile === letter && !claims.includes(place))
  })
  return claims
}

function animate(target, frames, options) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) target.animate(frames, options)
}

function guessEntry({ submit, shuffle }) {
  const { element, tile, upper } = wordtools
  const input = element("input", {
    type: "text",
    "aria-label": "Your guess",
    maxlength: 64,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  })
  const row = element("div", { class: "tiles", "aria-hidden": "true" })
  const line = element("div", { class: "anagram-line" }, row, input)
  const rack = element("div", { class: "tiles anagram-rack", role: "group", "aria-label": "Tiles" })
  let tiles = []
  let claims = []
  let lastGuess = ""
  let isOpen = true
  let revealed = []
  // Letters typed as a round ended, or since. The Enter after them was meant to send a guess.
  let straggling = false

  function dropTyping() {
    straggling ||= input.value !== ""
    input.value = ""
  }

  function fill(cells) {
    row.style.setProperty("--count", cells.length)
    row.replaceChildren(...cells)
  }

  function draw() {
    if (!isOpen) return dropTyping()
    const letters = asTiles(input.value, tiles)
    claims = claimTiles(letters, tiles, claims)
    const cells = letters.map((letter, at) => tile(letter, null, claims[at] < 0 ? "stray" : ""))
    while (cells.length < tiles.length) cells.push(tile(revealed[cells.length] ?? "", null, "empty"))
    cells[asTiles(input.value.slice(0, input.selectionStart), tiles).length]?.classList.add("next")
    cells.slice(input.selectionStart, input.selectionEnd).forEach((cell) => cell.classList.add("chosen"))
    fill(cells)
    ;[...rack.children].forEach((button, place) => button.setAttribute("aria-pressed", claims.includes(place)))
  }

  function type(text) {
    input.value = text
    input.setSelectionRange(text.length, text.length)
    draw()
  }

  function tap(place) {
    const letters = asTiles(input.value, tiles)
    const at = claims.indexOf(place)
    if (at < 0) {
      letters.push(tiles[place])
      claims.push(place)
    } else {
      letters.splice(at, 1)
      claims.splice(at, 1)
    }
    type(letters.join(""))
  }

  function send() {
    const text = input.value
    lastGuess = text || lastGuess
    const wasStraggling = straggling
    straggling = false
    type("")
    if (!wasStraggling) submit(text)
  }

  function deal(letters, isNewRound, bought) {
    isOpen = true
    straggling = false
    revealed = [...bought]
    const before = [...rack.children].map((button) => button.offsetLeft)
    const moves = isNewRound ? [] : claimTiles([...letters], tiles, [])
    if (isNewRound || letters !== tiles.join("")) {
      tiles = [...letters]
      claims = []
      const buttons = tiles.map((letter, place) =>
        element("button", { class: "tile", onclick: () => tap(place) }, upper(letter)),
      )
      rack.replaceChildren(...buttons)
      rack.style.cssText = `--whole: ${tiles.length}; --half: ${Math.ceil(tiles.length / 2)}`
      rack.classList.toggle("long", tiles.length > LONG_RACK)
      buttons.forEach((button, place) => {
        const slid = { translate: `${before[moves[place]] - button.offsetLeft}px 0` }
        const from = isNewRound ? { scale: 0.5, offset: 0 } : { ...slid, offset: 0 }
        animate(button, [from], { duration: 260, easing: "ease-out", delay: isNewRound * 30 * place, fill: "backwards" })
      })
    }
    if (isNewRound) input.value = lastGuess = ""
    draw()
  }

  function reveal(word, kind, withFlourish) {
    isOpen = false
    dropTyping()
    fill([...word].map((letter) => tile(letter, null, kind)))
    if (!withFlourish) return
    const frames = kind === "good" ? { translate: ["0 0", "0 -16px", "0 0"] } : { scale: ["1 0", "1 1"] }
    ;[...row.children].forEach((cell, at) => animate(cell, frames, { duration: 340, delay: 55 * at, fill: "backwards" }))
  }

  const keys = { Enter: send, " ": shuffle, Escape: () => type(""), ArrowUp: () => type(lastGuess) }
  input.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(keys, event.key) || event.isComposing) return
    event.preventDefault()
    if (!event.repeat) keys[event.key]()
  })
  for (const name of ["input", "selectionchange", "keyup"]) input.addEventListener(name, draw)
  input.addEventListener("click", ({ detail }) => detail === 1 && type(input.value))

  return {
    input,
    line,
    rack,
    deal,
    reveal,
    send,
    type,
    erase: () => type([...input.value].slice(0, -1).join("")),
    shake: () => animate(row, { translate: ["0", "-8px", "8px", "-5px", "0"] }, 260),
  }
}
