// Shows the server's markup to a class: on the whole screen, or on paper.

function printAlone(html, css) {
  const { element } = wordtools
  const sheet = Object.assign(element("div", { class: "worksheet" }), { innerHTML: html })
  sheet.append(element("style", {}, css))
  document.querySelector(".worksheet")?.remove()
  document.body.append(sheet)
  // Phones say "afterprint" before they have drawn the pages, so it stays until the next input.
  for (const type of ["pointerdown", "input"]) addEventListener(type, () => sheet.remove(), { once: true })
  print()
}

export function render({ model, el }) {
  const { element } = wordtools
  const content = element("div")
  const close = element("button", { class: "button" }, "Close")
  const screen = element("dialog", { class: "anagram-screen", "aria-label": "QR code", onclick: () => screen.close() }, content, close)

  function project(html) {
    content.innerHTML = html
    screen.showModal()
  }

  wordtools.start(model, el, { project, print: (html) => printAlone(html, model.esm_constants.print_css) })
  el.getRootNode().host.toggleAttribute("data-empty", true)
  el.append(screen)
  model.site = location.origin + location.pathname
}
