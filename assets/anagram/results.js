// What the board lists: the slots to fill, the guesses made, and the results at the end.

const capitals = (word) => [...word].map(wordtools.upper).join("")

function wordChip(word) {
  return wordtools.element("button", { class: "word", "data-word": word }, word)
}

function labelled(label, chips) {
  const { element } = wordtools
  return chips.length ? [element("p", { class: "anagram-chips" }, element("span", { class: "muted" }, label), ...chips)] : []
}

function slotRow({ length, word, found }) {
  const { element, tile } = wordtools
  if (!word) {
    const blanks = Array.from({ length }, () => tile("", null, "empty"))
    return element("span", { class: "tiles", role: "img", "aria-label": `${length} letters` }, ...blanks)
  }
  const cells = [...word].map((letter) => tile(letter, null, found ? "good" : "missed"))
  return element("button", { class: "tiles", "data-word": word, "aria-label": found ? word : `${word}, missed` }, ...cells)
}

function slotList({ slots, bonus }) {
  const { element } = wordtools
  const found = slots.filter((slot) => slot.found).length
  const longest = Math.max(...slots.map((slot) => slot.length))
  return [
    element("h3", {}, `${found} of ${slots.length} found`),
    element("div", { class: "anagram-slots", style: `--longest: ${longest}` }, ...slots.map(slotRow)),
    ...labelled("Bonus", bonus.map(wordChip)),
  ]
}

function missedList(missed) {
  const { element } = wordtools
  const meanings = missed.map(([word, meaning]) => element("li", {}, wordChip(word), " ", meaning))
  return [element("h3", {}, "Missed"), element("ul", { class: "anagram-missed" }, ...meanings)]
}

function attemptsMeter([left, most]) {
  const { element } = wordtools
  const pips = Array.from({ length: most }, (_, at) => element("i", { class: at < left ? "spare" : "" }))
  return element("p", { class: "anagram-attempts muted" }, ...pips, `${left} attempt${left === 1 ? "" : "s"} left`)
}

function roundNotes(round) {
  const tried = labelled("Tried", round.misses.map((word) => wordtools.element("s", {}, word)))
  if (round.status === "playing") return round.attempts ? [attemptsMeter(round.attempts), ...tried] : []
  if (round.slots.length) return []
  const label = round.meant === round.answer ? "Look up" : "The hint was for"
  return [...labelled(label, [wordChip(round.meant)]), ...labelled("Also", round.others.map(wordChip))]
}

function finalResults({ mode, verdict, summary }) {
  const { element } = wordtools
  const rows = summary.split("\n").slice(2).map((row) => element("li", {}, row))
  const outlook = mode === "daily" ? [element("p", { class: "muted" }, "Five new words come tomorrow.")] : []
  return [element("h2", {}, verdict), element("ul", { class: "anagram-marks" }, ...rows), ...outlook]
}

/** What the live line says, so that a screen reader hears the answer too. */
function announcement({ message, round }) {
  if (!round) return ""
  if (round.status === "playing") return message
  if (round.status === "won") return message || "Solved."
  const count = round.missed.length
  const ending = count ? `You missed ${count} word${count === 1 ? "" : "s"}.` : `The word was ${capitals(round.answer)}.`
  return `${message} ${ending}`.trim()
}
