// What the scripts of all components share. The frame loads before any of them is rendered.

const styles = { css: "", sheet: null }

/** All components share one parsed sheet. Before Safari 16.4 each must have its own copy. */
function adoptStyles(root) {
  if (!root.adoptedStyleSheets) return root.append(element("style", {}, styles.css))
  if (!styles.sheet) (styles.sheet = new CSSStyleSheet()).replaceSync(styles.css)
  root.adoptedStyleSheets = [styles.sheet]
}

/** Make an element: element("button", {class: "word", onclick}, text). Text stays text. */
function element(name, attributes = {}, ...children) {
  const made = document.createElement(name)
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) made.addEventListener(key.slice(2), value)
    else if (value != null && value !== false) made.setAttribute(key, value === true ? "" : value)
  }
  made.append(...children)
  return made
}

/** Give a component the shared styles, and `handlers` for what its Python side sends. */
function start(model, el, handlers = {}) {
  adoptStyles(el.getRootNode())
  model.on("msg:custom", ({ action, value }) => handlers[action]?.(value))
}

function send(model, action, value = null) {
  model.send_msg({ action, value })
}

function notify(el, text) {
  el.dispatchEvent(new CustomEvent("wordtools-notice", { detail: text, bubbles: true, composed: true }))
}

function upper(letter) {
  const capital = letter.toUpperCase()
  return capital.length === letter.length ? capital : letter
}

function tile(letter, points = null, kind = "") {
  const corner = points == null ? [] : [element("sub", { class: points > 9 && "two" }, String(points))]
  return element("span", { class: `tile ${kind}${[...letter].length > 1 ? " digraph" : ""}` }, upper(letter), ...corner)
}

/** Focus `target` whenever it comes into view, as when its tab opens; but never in a notebook.
 * On a touch screen a field that is filled in is left alone, as the keyboard would hide the answer.
 * It also takes letters that are typed while a button, or nothing, has the focus. */
function focusWhenShown(target) {
  let shown = false
  new ResizeObserver(() => {
    const wasShown = shown
    shown = target.offsetWidth > 0
    const isAnswered = target.value && matchMedia("(hover: none)").matches
    if (shown && !wasShown && wordtools.wholePage && !isAnswered) target.focus({ preventScroll: true })
  }).observe(target)
  addEventListener("keydown", (event) => {
    const isLetter = event.key?.trim().length === 1 && !(event.ctrlKey || event.metaKey || event.altKey)
    const isTaken = event.defaultPrevented || event.composedPath()[0].closest?.("input:not([type=checkbox], [type=file]), textarea, select, dialog")
    if (isLetter && !isTaken && shown && wordtools.wholePage) target.focus({ preventScroll: true })
  })
}

function save(name, blob) {
  const href = URL.createObjectURL(blob)
  element("a", { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** Browsers keep the clipboard from pages served without HTTPS, but not their older way to copy. */
function copySelection(text) {
  const [before, area] = [focusedElement(), element("textarea", { readonly: true, style: "position: fixed; opacity: 0" }, text)]
  document.body.append(area)
  area.select()
  const copied = document.execCommand("copy")
  area.remove()
  before?.focus({ preventScroll: true })
  return copied
}

async function copy(el, text) {
  const copied = await (navigator.clipboard?.writeText(text).then(() => true, () => copySelection(text)) ?? copySelection(text))
  if (copied) return notify(el, "Copied.")
  save("wordtools.txt", new Blob([text]))
  notify(el, "This browser does not let the page copy, so the text is in a file.")
}

/** By component, `{ get, set }` for typing that has not been entered yet. It outlives a new session. */
const drafts = new WeakMap()

function keepDraft(model, draft) {
  drafts.set(model.data, draft)
}

globalThis.wordtools ??= { styles, element, start, send, notify, upper, tile, focusWhenShown, save, copy, drafts, keepDraft }
