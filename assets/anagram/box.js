// Lines of text, sent on every change.

export function render({ model, el }) {
  const { element } = wordtools
  const { most } = model.esm_constants
  const box = element("textarea", { id: "box", class: "anagram-box", rows: 6, placeholder: model.placeholder, autocapitalize: "none" })

  function followModel() {
    if (box.value !== model.value) box.value = model.value
  }

  function typed() {
    if (box.value.length <= most) return (model.value = box.value)
    wordtools.notify(el, `That was not taken: the box holds up to ${most.toLocaleString("en")} characters.`)
    return followModel()
  }

  box.addEventListener("input", typed)
  wordtools.start(model, el)
  wordtools.keepDraft(model, { get: () => box.value, set: (text) => (model.value = text) })
  model.on("value", followModel)
  followModel()
  el.append(element("label", { for: "box" }, model.label), box)
}
