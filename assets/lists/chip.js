/* global withKept, outcome */

/** The kept uploads, the latest first, each with the language and column chosen for it. */
async function keptLists() {
  const uploads = (await withKept((store) => outcome(store.getAll()))) ?? []
  const readings = readLists()?.readings ?? {}
  uploads.sort((a, b) => b.used - a.used)
  return uploads.map(({ key, files }) => ({ key, files: files.map((file) => file.name), ...readings[key] }))
}

export function render({ model, el }) {
  const { element, send } = wordtools
  const [label, short] = ["wide", "narrow"].map((kind) => element("span", { class: kind, "aria-hidden": "true" }))
  const summary = element("span", { class: "unseen" })
  const chip = element("button", { class: "list-chip", onclick: () => send(model, "toggle") }, label, short, summary)

  function draw() {
    label.textContent = model.label
    short.textContent = model.short_label
    summary.textContent = chip.title = model.summary
    chip.classList.toggle("changed", model.changed)
    chip.setAttribute("aria-expanded", model.expanded)
  }

  function sendChanges() {
    const stored = readLists()
    if (stored) send(model, "changes", { name: model.list_name, words: stored.changes[model.list_name] ?? {} })
  }

  function saveEdits({ name, edits }) {
    if (storeEdits(name, edits)) return
    wordtools.notify(el, "This browser cannot keep your word changes, so they end with this page.")
  }

  async function remember(keys) {
    if (wordtools.wholePage) storeChoice(model.esm_constants, keys)
    if (!keys.list) return
    const reading = { language: keys.list_language, column: keys.list_column }
    const others = (await keptLists()).map(({ key, language, column }) => [key, { language, column }])
    updateLists((stored) => Object.assign(stored, { readings: { ...Object.fromEntries(others), [keys.list]: reading } }))
  }

  async function sendKept() {
    if (model.expanded) send(model, "kept", JSON.stringify(await keptLists()))
  }

  wordtools.start(model, el, { edits: saveEdits, remember, focus: () => chip.focus() })
  for (const name of ["label", "short_label", "summary", "changed", "expanded"]) model.on(name, draw)
  model.on("list_name", sendChanges)
  model.on("expanded", sendKept)
  addEventListener("storage", ({ key }) => key === LISTS.key && sendChanges())
  el.append(element("div", { class: "list-line" }, chip))
  draw()
  sendKept()
  if (Object.keys(readLists()?.changes ?? {}).length) sendChanges()
}
