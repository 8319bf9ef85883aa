const DOUBLE_TAP_MS = 350
const DOUBLE_TAP_PIXELS = 24

/**
 * One gesture is one action: the second half of a double tap on a button does nothing, whatever has
 * come to lie under the finger. Keys and tiles that are meant to be tapped twice lie in `data-repeat`.
 */
function ignoreSecondTaps(frame) {
  let last = null
  let touching = false
  frame.addEventListener("pointerdown", (event) => {
    touching = event.pointerType === "touch"
  }, true)
  frame.addEventListener("click", (event) => {
    const path = event.composedPath()
    if (!event.detail || path.some((node) => node.dataset?.repeat !== undefined)) return
    // iOS does not count taps, so there a double one is known by its time and place.
    const soon = last && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS
    const near = soon && Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PIXELS
    const second = last && (event.detail > 1 || (touching && near))
    last = event
    if (second && path.some((node) => ["button", "dialog"].includes(node.localName))) {
      event.stopPropagation()
      event.preventDefault()
    }
  }, true)
}
