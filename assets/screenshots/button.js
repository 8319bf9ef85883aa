/* global fileSender */
// The button that picks a screenshot. On a whole page it also takes one that is pasted or dropped.

const LABEL = "Read a screenshot"
const ICON = `<svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true" fill="none"
  stroke="currentColor" stroke-width="2" stroke-linejoin="round">
  <path d="M3 8a1 1 0 0 1 1-1h3l2-3h6l2 3h3a1 1 0 0 1 1 1v11a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1z"/>
  <circle cx="12" cy="13" r="3.5"/></svg>`

const pictureIn = (transfer) => [...transfer.files].find((file) => file.type.startsWith("image/"))

/** Word processors and spreadsheets copy a picture of the text along with the text. */
const isCopiedText = ({ types }) => types.includes("text/plain") && types.includes("text/html")

export function render({ model, el }) {
  const { element, send } = wordtools
  const input = element("input", { type: "file", accept: model.accept, "aria-label": LABEL })
  const button = element("label", { class: "screenshot-button", title: `${LABEL}: choose, paste or drop one` })
  const sendFile = fileSender(model, () => {})
  // The picture stays in the browser. The server knows it only by its address here.
  const addresses = new Set()
  let sending = Promise.resolve()

  async function upload(file) {
    if (file.size > model.max_megabytes * 1e6) return send(model, "too-large")
    send(model, "sending")
    send(model, "begin")
    try {
      await sendFile(file)
    } catch (error) {
      return send(model, "failed", error.message)
    }
    const address = URL.createObjectURL(file)
    addresses.add(address)
    send(model, "end", address)
  }

  function read(file) {
    sending = sending.then(() => upload(file))
    return sending
  }

  /** Let go of every picture that came before this one, or of all if there is none. */
  function keep(kept) {
    for (const address of addresses) {
      if (address === kept) return
      URL.revokeObjectURL(address)
      addresses.delete(address)
    }
  }

  function take(event, file) {
    if (!file) return
    event.preventDefault()
    event.stopPropagation()
    read(file)
  }

  input.addEventListener("change", async () => {
    if (input.files.length) await read(input.files[0])
    input.value = ""
  })
  if (wordtools.wholePage) {
    addEventListener("drop", (event) => take(event, pictureIn(event.dataTransfer)), { capture: true })
    addEventListener("paste", (event) => take(event, !isCopiedText(event.clipboardData) && pictureIn(event.clipboardData)), { capture: true })
  }
  wordtools.start(model, el, { keep })
  button.innerHTML = ICON
  button.append(input)
  el.append(button)
}
