// The clock of a timed round. The server keeps the true time; this shows it, and says when to ask.

const HURRY_SECONDS = 10
// A word that was being typed or tapped when time ran out is still finished, and sent.
const STRAGGLER_MS = 1500
const NOTED = "wordtools-anagram-clock"

/** A page that is closing gets no answer from the server, so it notes the time left by itself. */
function noteTime(round, seconds) {
  try {
    localStorage.setItem(NOTED, `${round} ${seconds}`)
  } catch {
    // Storage is blocked, so the round is not kept either.
  }
}

function timeNoted(round) {
  try {
    const [noted, seconds] = localStorage.getItem(NOTED).split(" ")
    return noted === round ? Number(seconds) : Infinity
  } catch {
    return Infinity
  }
}

function countdown(timeIsUp) {
  const value = wordtools.element("dd", { role: "timer" })
  const cell = wordtools.element("div", {}, wordtools.element("dt", {}, "Time"), value)
  let timer = null
  let end = -Infinity
  let secondsLeft = null

  function tick() {
    const left = Math.max(end - performance.now(), 0)
    secondsLeft = Math.ceil(left / 1000)
    value.textContent = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, "0")}`
    value.classList.toggle("hurry", secondsLeft <= HURRY_SECONDS)
    timer = left ? setTimeout(tick, left % 1000 || 1000) : setTimeout(timeIsUp, 100)
  }

  /** `seconds` is null where no timed round is in play. */
  function set(seconds, running) {
    clearTimeout(timer)
    secondsLeft = null
    cell.hidden = seconds === null
    if (cell.hidden && end > performance.now() + STRAGGLER_MS) end = -Infinity
    if (cell.hidden) return
    end = performance.now() + seconds * 1000
    tick()
    if (!running) clearTimeout(timer)
  }

  return {
    cell,
    set,
    hold: () => clearTimeout(timer),
    secondsLeft: () => secondsLeft,
    hasJustRunOut: () => Math.abs(performance.now() - end) < STRAGGLER_MS,
  }
}

/** Calls `changed` when the player may have turned to another tool or tab, or come back. */
function watchSight(model, target, changed) {
  new ResizeObserver(changed).observe(target)
  document.addEventListener("visibilitychange", changed)
  model.on("remove", () => document.removeEventListener("visibilitychange", changed))
}
