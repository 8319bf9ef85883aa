// Safari deletes a site's storage after a week away, and study cards take longer than that to earn.

const REMINDED = "wordtools.anagram.reminded"
const REMIND_AFTER_MS = 7 * 24 * 3600 * 1000

/** A line that asks a player with study cards to export them, at most once a week. */
function exportReminder(exportProgress) {
  const { element } = wordtools
  const text = "Your words to study are kept only in this browser, which may clear them."
  const link = (label, onclick) => element("button", { class: "button link", onclick }, label)
  const keep = link("Export them", () => {
    exportProgress()
    hush()
  })
  const line = element("p", { class: "anagram-reminder muted", hidden: true }, text, " ", keep, " ", link("Later", hush))
  let hushed = false
  let asked = false
  try {
    hushed = Date.now() - Number(localStorage.getItem(REMINDED)) < REMIND_AFTER_MS
  } catch {
    // Storage is blocked, so the reminder is all the more needed.
  }

  function hush() {
    hushed = line.hidden = true
    try {
      localStorage.setItem(REMINDED, Date.now())
    } catch {
      // It stays away until the page is closed.
    }
  }

  function show(cards) {
    line.hidden = hushed || !cards
    // Not before there is something to lose: Firefox asks the player.
    if (cards && !asked) navigator.storage?.persist?.().catch(() => {})
    asked ||= cards > 0
  }

  return { line, show }
}
