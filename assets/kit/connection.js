// Coming back after the server is lost. The address and the browser's storage hold the state,
// so a reload restores it, on whichever replica answers.

const LONGEST_WAIT = 8000

async function serverAnswers() {
  try {
    const { status } = await fetch("liveness", { cache: "no-store" })
    return status < 500 && status !== 429
  } catch {
    return false
  }
}

async function reloadWhenBack() {
  // The waits vary, so that a whole class does not return in the same instant.
  for (let wait = 500; ; wait = Math.min(wait * 1.5, LONGEST_WAIT)) {
    await new Promise((resolve) => setTimeout(resolve, wait * (1 + Math.random())))
    if (await serverAnswers()) break
  }
  location.reload()
}

function watchConnection(model, showNotice) {
  let lost = false
  model.document.on_event("connection_lost", () => {
    if (lost) return
    lost = true
    showNotice("The connection is lost. Reconnecting…", { lasting: true })
    reloadWhenBack()
  })
}
