const CHOICE_SECONDS = 365 * 24 * 3600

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

  /** A cookie lets the server build the page on the right list the first time. */
  function remember(keys) {
    if (!wordtools.wholePage) return
    const { cookie, cookie_version: version } = model.esm_constants
    const value = encodeURIComponent(new URLSearchParams({ v: version, ...keys }))
    document.cookie = `${cookie}=${value}; max-age=${CHOICE_SECONDS}; path=${location.pathname}; samesite=lax`
  }

  wordtools.start(model, el, { remember, focus: () => chip.focus() })
  for (const name of ["label", "short_label", "summary", "changed", "expanded"]) model.on(name, draw)
  el.append(element("div", { class: "list-line" }, chip))
  draw()
}
