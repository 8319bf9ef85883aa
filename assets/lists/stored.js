// What this browser remembers of word lists, apart from their files.

const LISTS = { key: "wordtools.lists", version: 1 }
const CHOICE_SECONDS = 365 * 24 * 3600

/** Null if storage is blocked, or holds a newer format, which must not be written over. */
function readLists() {
  try {
    const stored = JSON.parse(localStorage.getItem(LISTS.key)) ?? { version: LISTS.version }
    return stored.version === LISTS.version ? { changes: {}, readings: {}, ...stored } : null
  } catch {
    return null
  }
}

/** Reads afresh before writing, so that what another tab stored is kept. False if it cannot. */
function updateLists(update) {
  const stored = readLists()
  if (!stored) return false
  update(stored)
  try {
    localStorage.setItem(LISTS.key, JSON.stringify(stored))
    return true
  } catch {
    return false
  }
}

/** `edits` gives each word's change, or null to undo it. */
function storeEdits(listName, edits) {
  return updateLists(({ changes }) => {
    const words = Object.entries({ ...changes[listName], ...edits }).filter(([, change]) => change)
    if (words.length) changes[listName] = Object.fromEntries(words)
    else delete changes[listName]
  })
}

/** A cookie lets the server build the page on the right list the first time. */
function storeChoice({ cookie, cookie_version: version }, keys) {
  const value = encodeURIComponent(new URLSearchParams({ v: version, ...keys }))
  document.cookie = `${cookie}=${value}; max-age=${CHOICE_SECONDS}; path=${location.pathname}; samesite=lax`
}
