const KEYS = ["action", "value", "word"]

const LIVE = "[aria-live]"

/** Take `fresh`'s content. A live part stays where it is, as a new one would not be announced. */
function fill(target, fresh) {
  const holder = (parent) => [...parent.children].find((child) => child.matches(LIVE) || child.querySelector(LIVE))
  const [kept, twin, nodes] = [holder(target), holder(fresh), [...fresh.childNodes]]
  if (!kept?.cloneNode().isEqualNode(twin?.cloneNode() ?? null)) return target.replaceChildren(...nodes)
  for (const node of [...target.childNodes]) if (node !== kept) node.remove()
  kept.before(...nodes.slice(0, nodes.indexOf(twin)))
  kept.after(...nodes.slice(nodes.indexOf(twin) + 1))
  if (!kept.isEqualNode(twin)) fill(kept, twin)
}

export function render({ model, el }) {
  const root = el.getRootNode()
  const sendFrom = (source, value) => wordtools.send(model, source.dataset.action, value)

  const controls = () => [...el.querySelectorAll("button:enabled, input, select, summary")]

  function show() {
    const focused = root.activeElement
    const place = focused && controls().indexOf(focused)
    fill(el, Object.assign(document.createElement("div"), { innerHTML: model.html }))
    root.host.toggleAttribute("data-empty", !model.html)
    if (!focused) return
    // Keep the keyboard's place: on the same control, or else on what now stands where it stood.
    const now = controls()
    const same = now.find((control) => KEYS.every((key) => control.dataset[key] === focused.dataset[key]))
    ;(same ?? now[Math.min(place, now.length - 1)])?.focus({ preventScroll: true })
  }

  wordtools.start(model, el)
  if (model.live) el.setAttribute("aria-live", "polite")
  el.addEventListener("click", ({ target }) => {
    const source = target.closest("[data-action]:not(input, select)")
    if (source) sendFrom(source, source.dataset.value ?? "")
  })
  el.addEventListener("change", ({ target }) => {
    if (target.dataset.action) sendFrom(target, target.type === "checkbox" ? (target.checked ? "on" : "") : target.value)
  })
  model.on("html", show)
  show()
}
