const STEPS = { ArrowLeft: -1, ArrowRight: 1 }

export function render({ model, el }) {
  const { element } = wordtools
  const isTabs = model.kind === "tabs"
  const bar = element("div", { class: model.kind, role: isTabs ? "tablist" : "group", "aria-label": model.label })

  function mark() {
    model.options.forEach(([, value], place) => {
      const button = bar.children[place]
      button.setAttribute(isTabs ? "aria-selected" : "aria-pressed", value === model.value)
      if (isTabs) button.tabIndex = value === model.value ? 0 : -1
    })
  }

  function fill() {
    bar.replaceChildren(
      ...model.options.map(([label, value]) =>
        element("button", { role: isTabs && "tab", onclick: () => (model.value = value) }, label),
      ),
    )
    mark()
  }

  bar.addEventListener("keydown", ({ key, target }) => {
    const buttons = [...bar.children]
    if (STEPS[key]) buttons.at((buttons.indexOf(target) + STEPS[key]) % buttons.length).focus()
  })
  wordtools.start(model, el)
  model.on("value", mark)
  model.on("options", fill)
  fill()
  el.append(bar)
}
