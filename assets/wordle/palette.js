// The high-contrast palette is the browser's own setting: it outlasts a game and is never shared.
const CONTRAST_KEY = "wordtools.wordle.contrast.v1"
const HIGH_CONTRAST = { "--wordle-green": "#f5793a", "--wordle-on-green": "#000", "--wordle-yellow": "#85c0f9" }

function storedContrast() {
  try {
    return localStorage.getItem(CONTRAST_KEY) === "high"
  } catch {
    return false // storage is blocked
  }
}

function usePalette(high) {
  const { style } = document.documentElement
  for (const [name, colour] of Object.entries(HIGH_CONTRAST)) style.setProperty(name, high ? colour : "")
  try {
    if (high) localStorage.setItem(CONTRAST_KEY, "high")
    else localStorage.removeItem(CONTRAST_KEY)
  } catch {
    // It then lasts as long as the page.
  }
  dispatchEvent(new CustomEvent(CONTRAST_KEY, { detail: high }))
}

export function render({ model, el }) {
  const box = wordtools.element("input", { type: "checkbox", onchange: () => usePalette(box.checked) })
  const follow = ({ detail }) => (box.checked = detail)
  wordtools.start(model, el)
  addEventListener(CONTRAST_KEY, follow)
  model.on("remove", () => removeEventListener(CONTRAST_KEY, follow))
  usePalette(storedContrast())
  el.append(wordtools.element("label", { class: "wordle-check" }, box, "High contrast"))
}
