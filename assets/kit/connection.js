// Coming back after the server is lost. The address and the browser's storage hold the state,
// so a reload restores it, on whichever replica answers.

const LOST_LIST = "wordtools.lost-list"
const LONGEST_WAIT = 8000

async function serverAnswers() {
  try {
    const { status } = await fetch("liveness", { cache: "no-store" })
    return status < 500 && status !== 429
  } catch {
    return false
  }
}

async function reloadWhenBack(model) {
  // The waits vary, so that a whole class does not return in the same instant.
  for (let wait = 500; ; wait = Math.min(wait * 1.5, LONGEST_WAIT)) {
    await new Promise((resolve) => setTimeout(resolve, wait * (1 + Math.random())))
    if (await serverAnswers()) break
  }
  if (model.own_list) sessionStorage.setItem(LOST_LIST, model.own_list)
  location.reload()
}

function watchConnection(model, showNotice) {
  let lost = false
  model.document.on_event("connection_lost", () => {
    if (lost) return
    lost = true
    showNotice("The connection is lost. Reconnecting…", { lasting: true })
    reloadWhenBack(model)
  })
  try {
    const list = sessionStorage.getItem(LOST_LIST)
    sessionStorage.removeItem(LOST_LIST)
    if (list) showNotice(`Reconnected with the standard word list. Load ${list} again to go on with it.`)
  } catch {
    // Storage is blocked, so nothing was kept.
  }
}
