/* global fileSender */
// The button that picks screenshots. On a whole page it also takes those that are pasted or dropped.

const LABEL = "Read a screenshot"
const ICON = `<svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true" fill="none"
  stroke="currentColor" stroke-width="2" stroke-linejoin="round">
  <path d="M3 8a1 1 0 0 1 1-1h3l2-3h6l2 3h3a1 1 0 0 1 1 1v11a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1z"/>
  <circle cx="12" cy="13" r="3.5"/></svg>`

// Windows knows no type for HEIC.
const isPicture = (file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name)
const picturesIn = (transfer) => [...transfer.files].filter(isPicture)
const asJpeg = (base64) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: "image/jpeg" })

/** Word processors and spreadsheets copy a picture of the text along with the text. */
const isCopiedText = ({ types }) => types.includes("text/plain") && types.includes("text/html")

export function render({ model, el }) {
  const { element, send } = wordtools
  const input = element("input", { type: "file", multiple: true, accept: model.accept, "aria-label": LABEL })
  const button = element("label", { class: "screenshot-button", title: `${LABEL}: choose, paste or drop one or several` })
  const sendFile = fileSender(model, () => {})
  // Pictures stay in the browser. The server knows each only by its address here.
  const files = new Map()
  let queue = []
  let answered = null

  /** Send a message, and wait for the server's answer. */
  function ask(action, value) {
    send(model, action, value)
    return new Promise((resolve) => (answered = resolve))
  }

  async function upload({ file, corners = [] }) {
    const answer = await ask("coming", { name: file.name, bytes: file.size, count: queue.length, corners })
    if (!answer.wanted) return answer
    let interruption = null
    answered = (early) => (interruption = early)
    send(model, "begin")
    try {
      await sendFile(file)
    } catch (error) {
      return interruption ?? ask("failed", error.message)
    }
    return interruption ?? ask("end", "picture")
  }

  /** Pictures that come while others are being read join them. */
  async function read(pictures) {
    const isBusy = queue.length > 0
    queue.push(...pictures)
    if (isBusy) return
    const addresses = []
    for (const picture of queue) {
      const { stop, preview } = await upload(picture)
      if (stop) break
      const address = picture.address ?? URL.createObjectURL(preview ? asJpeg(preview) : picture.file)
      files.set(address, picture.file)
      addresses.push(address)
    }
    queue = []
    send(model, "done", addresses)
  }

  function keep(addresses) {
    for (const address of queue.length ? [] : files.keys()) {
      if (addresses.includes(address)) continue
      URL.revokeObjectURL(address)
      files.delete(address)
    }
  }

  function take(event, pictures) {
    if (!pictures.length) return
    event.preventDefault()
    event.stopPropagation()
    read(pictures.map((file) => ({ file })))
  }

  input.addEventListener("change", (event) => {
    take(event, [...input.files])
    input.value = ""
  })
  addEventListener(CORNERS_SET, ({ detail }) => {
    if (files.has(detail.address) && !queue.length) read([{ ...detail, file: files.get(detail.address) }])
  })
  if (wordtools.wholePage) {
    addEventListener("drop", (event) => take(event, picturesIn(event.dataTransfer)), { capture: true })
    addEventListener("paste", (event) => take(event, isCopiedText(event.clipboardData) ? [] : picturesIn(event.clipboardData)), { capture: true })
  }
  wordtools.start(model, el, { keep, answer: (answer) => answered?.(answer) })
  button.innerHTML = ICON
  button.append(input)
  el.append(button)
}
