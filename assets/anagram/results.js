// What the board lists: the slots to fill, the guesses made, and the results at the end.

const capitals = (word) => [...word].map(wordtools.upper).join("")

// A class's own meanings are not the page's to look up. The hint and the missed list give them.
function wordChip(word, looksUp) {
  if (!looksUp) return wordtools.element("b", {}, word)
  return wordtools.element("button", { class: "word", "data-word": word }, word)
}

function labelled(label, chips) {
  const { element } = wordtools
  return chips.length ? [element("p", { class: "anagram-chips" }, element("span", { class: "muted" }, label), ...chips)] : []
}

function slotRow({ length, word, found, revealed }, looksUp) {
  const { element, tile } = wordtools
  if (!word) {
    const blanks = Array.from({ length }, (_, at) => tile([...revealed][at] ?? "", null, "empty"))
    const label = `${length} letters${revealed && `, starting with ${revealed}`}`
    return element("span", { class: "tiles", role: "img", "aria-label": label }, ...blanks)
  }
  const cells = [...word].map((letter) => tile(letter, null, found ? "good" : "missed"))
  const attributes = { class: "tiles", "aria-label": found ? word : `${word}, missed` }
  if (!looksUp) return element("span", { ...attributes, role: "img" }, ...cells)
  return element("button", { ...attributes, "data-word": word }, ...cells)
}

function slotList({ slots, bonus }, looksUp) {
  const { element } = wordtools
  const found = slots.filter((slot) => slot.found).length
  const longest = Math.max(...slots.map((slot) => slot.length))
  return [
    element("h3", {}, `${found} of ${slots.length} found`),
    element("div", { class: "anagram-slots", style: `--longest: ${longest}` }, ...slots.map((slot) => slotRow(slot, looksUp))),
    ...labelled("Bonus", bonus.map((word) => wordChip(word, looksUp))),
  ]
}

function missedList(missed, looksUp) {
  const { element } = wordtools
  const meanings = missed.map(([word, meaning]) => element("li", {}, wordChip(word, looksUp), " ", meaning))
  return [element("h3", {}, "Missed"), element("ul", { class: "anagram-missed" }, ...meanings)]
}

function attemptsMeter([left, most]) {
  const { element } = wordtools
  const pips = Array.from({ length: most }, (_, at) => element("i", { class: at < left ? "spare" : "" }))
  return element("p", { class: "anagram-attempts muted" }, ...pips, `${left} attempt${left === 1 ? "" : "s"} left`)
}

function roundNotes(round) {
  const tried = labelled("Tried", round.misses.map((word) => wordtools.element("s", {}, word)))
  return round.status === "playing" && round.attempts ? [attemptsMeter(round.attempts), ...tried] : tried
}

function answerNotes(round, looksUp) {
  if (round.status === "playing" || round.slots.length) return []
  const chips = (words) => words.map((word) => wordChip(word, looksUp))
  const isMeant = round.meant === round.answer
  const label = !isMeant ? "The hint was for" : round.is_defined ? "Look up" : "Answer"
  const meant = isMeant && !looksUp ? [] : labelled(label, chips([round.meant]))
  return [...meant, ...labelled("Also", chips(round.others))]
}

function finalResults({ mode, verdict, summary }) {
  const { element } = wordtools
  const rows = summary.split("\n").slice(2).map((row) => element("li", {}, row))
  const outlook = mode === "daily" ? [element("p", { class: "muted" }, "Five new words come tomorrow.")] : []
  return [element("h2", {}, verdict), element("ul", { class: "anagram-marks" }, ...rows), ...outlook]
}

/** The name is put in here, so that it is copied even if the server has yet to hear of it. */
function signedResults(model, el) {
  const { element } = wordtools
  const input = element("input", { type: "text", autocomplete: "name", enterkeyhint: "done", maxlength: model.esm_constants.longest_name })
  const field = element("label", { class: "anagram-name" }, "Your name", input)
  const isWanted = () => model.value.is_pupil && !field.hidden && !input.value.trim()

  function copy() {
    if (isWanted()) {
      input.focus()
      return wordtools.notify(el, "Type your name first, so that your teacher knows whose results these are.")
    }
    const [title, ...rest] = model.value.summary.split("\n")
    const name = input.value.trim()
    return wordtools.copy(el, [title, ...(name ? [`Name: ${name}`] : []), ...rest].join("\n"))
  }

  function show() {
    field.hidden = !model.value.asks_name
    if (!input.matches(":focus")) input.value = model.value.name
  }

  input.addEventListener("input", () => wordtools.send(model, "name", input.value))
  input.addEventListener("keydown", ({ key }) => key === "Enter" && input.value.trim() && copy())
  const ask = () => model.value.finished && isWanted() && matchMedia("(pointer: fine)").matches && input.focus()
  return { field, copy, show, ask }
}

/** What the live line says, so that a screen reader hears the answer too. */
function announcement({ message, round }) {
  if (!round) return ""
  // With a phone's keyboard up, the slots are out of sight.
  const toGo = round.slots.filter((slot) => !slot.found).length
  if (round.status === "playing") return message.startsWith("Found") ? `${message} ${toGo} to go.` : message
  if (round.status === "won") return message || "Solved."
  const count = round.missed.length
  const ending = count ? `You missed ${count} word${count === 1 ? "" : "s"}.` : `The word was ${capitals(round.answer)}.`
  return `${message} ${ending}`.trim()
}
