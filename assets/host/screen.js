// A still copy of what the page last showed. It stands in while the page loads, or has no server.

const SCREEN = "wordtools.screen"
const LARGEST_SCREEN = 600_000
const UNCOPIED = ["script", "dialog", "iframe"]

/** An element as `[name, attributes, children, shadow children]`; a style as its place in `styles`. */
function described(node, styles) {
  const style = (css) => (styles.includes(css) ? styles.indexOf(css) : styles.push(css) - 1)
  const all = (parent) => [...parent.childNodes].map((child) => described(child, styles)).filter((part) => part != null)
  if (!(node instanceof Element)) return node instanceof Text ? node.data : null
  if (node.localName === "style") return style(node.textContent)
  if (UNCOPIED.includes(node.localName) || node.matches(".notices, .meaning")) return null
  if (node.localName !== "link" && getComputedStyle(node).display === "none") return null
  const attributes = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]))
  if (node.localName === "input" && node.type !== "file") Object.assign(attributes, { value: node.value, checked: node.checked || undefined })
  if (node.localName === "option") attributes.selected = node.selected || undefined
  const root = node.shadowRoot
  const cssOf = (sheet) => (sheet === wordtools.styles.sheet ? wordtools.styles.css : [...sheet.cssRules].map((rule) => rule.cssText).join(""))
  const shadow = root && [...all(root), ...[...(root.adoptedStyleSheets ?? [])].map((sheet) => style(cssOf(sheet)))]
  return [node.localName, attributes, all(node), shadow]
}

function rebuilt(part, styles, inDrawing = false) {
  if (typeof part === "string") return part
  if (typeof part === "number") return Object.assign(document.createElement("style"), { textContent: styles[part] })
  const [name, attributes, children, shadow] = part
  const isDrawn = inDrawing || name === "svg"
  const node = document.createElementNS(`http://www.w3.org/${isDrawn ? "2000/svg" : "1999/xhtml"}`, name)
  for (const [key, value] of Object.entries(attributes)) if (!String(value).startsWith("blob:")) node.setAttribute(key, value)
  node.append(...children.map((child) => rebuilt(child, styles, isDrawn)))
  if (shadow) node.attachShadow({ mode: "closed" }).append(...shadow.map((child) => rebuilt(child, styles)))
  return node
}

const lastScreen = {
  save() {
    const [main, styles] = [document.querySelector("main"), []]
    if (!globalThis.wordtools || main.classList.contains("covered")) return
    const text = JSON.stringify({ version: 1, address: location.href, page: described(main, styles), styles, scroll: scrollY })
    try {
      localStorage.removeItem(SCREEN)
      if (text.length < LARGEST_SCREEN) localStorage.setItem(SCREEN, text)
    } catch {
      // The next load begins blank.
    }
  },

  read() {
    try {
      const screen = JSON.parse(localStorage.getItem(SCREEN))
      return screen.version === 1 ? screen : null
    } catch {
      return null
    }
  },

  show({ page, styles, scroll }) {
    const still = Object.assign(document.createElement("div"), { className: "still", inert: true })
    still.attachShadow({ mode: "closed" }).append(...page[2].map((part) => rebuilt(part, styles)))
    document.querySelector("main").classList.add("covered")
    document.body.append(still)
    scrollTo(0, scroll)
  },

  remove() {
    document.querySelector(".still")?.remove()
    document.querySelector("main").classList.remove("covered")
  },
}
