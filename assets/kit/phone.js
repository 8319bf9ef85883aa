const KEYBOARD_PIXELS = 120
const COOKIE_SECONDS = 365 * 24 * 3600

/** An on-screen keyboard leaves half a screen. The field goes to its top, and the answer follows. */
function keepAnswerAboveKeyboard() {
  let { width, height } = visualViewport
  visualViewport.addEventListener("resize", () => {
    const keyboardCame = visualViewport.width === width && height - visualViewport.height > KEYBOARD_PIXELS
    ;({ width, height } = visualViewport)
    let focused = document.activeElement
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement
    if (keyboardCame && focused?.matches(".field input")) {
      scrollBy(0, focused.getBoundingClientRect().top - visualViewport.offsetTop - 6)
    }
  })
}

/** In a cookie, so that the server can build that tool straight away for a bare address. */
function rememberTool({ cookie, keys }) {
  const tool = [...new URLSearchParams(location.search)].filter(([key]) => keys.includes(key))
  const value = encodeURIComponent(new URLSearchParams(tool))
  document.cookie = `${cookie}=${value}; max-age=${COOKIE_SECONDS}; path=${location.pathname}; samesite=lax`
}
