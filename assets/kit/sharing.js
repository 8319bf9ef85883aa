// The ways from another app to the screenshot reader: Android's share sheet, and an iPhone's clipboard.

const PICTURE_INPUT = "Read a screenshot"
const PASTE_OFFER_MS = 8000

/** assets/host/worker.js leaves them in a cache. */
async function takeSharedPictures() {
  if (!(await globalThis.caches?.has("wordtools.shared").catch(() => false))) return
  const cache = await caches.open("wordtools.shared")
  const blobs = await Promise.all((await cache.matchAll()).map((response) => response.blob()))
  await caches.delete("wordtools.shared")
  await chooseFiles(PICTURE_INPUT, blobs.map((blob) => new File([blob], "shared", { type: blob.type })))
}

/** iOS has no share target for a web app, and pastes only into a field. So coming back offers a button. */
function offerPaste(el, showNotice) {
  if (!("standalone" in navigator && navigator.clipboard?.read && matchMedia("(hover: none)").matches)) return
  const button = wordtools.element("button", { class: "button primary paste-offer", hidden: true, onclick: paste }, "Paste a screenshot")
  let timer = null
  async function paste() {
    button.hidden = true
    const item = (await navigator.clipboard.read().catch(() => [])).find(({ types }) => types.includes("image/png"))
    if (item) chooseFiles(PICTURE_INPUT, [new File([await item.getType("image/png")], "pasted.png", { type: "image/png" })])
    else showNotice("There is no picture to paste. Take a screenshot, and choose Copy and Delete.")
  }
  addEventListener("visibilitychange", () => {
    clearTimeout(timer)
    button.hidden = document.hidden
    timer = setTimeout(() => (button.hidden = true), PASTE_OFFER_MS)
  })
  el.append(button)
}
