const KEYBOARD_PIXELS = 120

/** An on-screen keyboard leaves half a screen. The field goes to its top, and the answer follows. */
function keepAnswerAboveKeyboard() {
  let { width, height } = visualViewport
  visualViewport.addEventListener("resize", () => {
    const keyboardCame = visualViewport.width === width && height - visualViewport.height > KEYBOARD_PIXELS
    ;({ width, height } = visualViewport)
    const focused = focusedElement()
    if (keyboardCame && focused?.matches(".field input")) {
      scrollBy(0, focused.getBoundingClientRect().top - visualViewport.offsetTop - 6)
    }
  })
}
