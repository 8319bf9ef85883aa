// The browser's half of wordtools/ui/kit/address.py.

// Changing the address is slow, so results go first. Safari allows 100 changes in 30 seconds.
const AFTER_PAINT_MS = 50
const ADDRESS_GAP_MS = 320
const COOKIE_SECONDS = 365 * 24 * 3600

/** In a cookie, so that the server can build that tool straight away for a bare address. */
function rememberTool({ cookie, keys }) {
  const tool = [...new URLSearchParams(location.search)].filter(([key]) => keys.includes(key))
  const value = encodeURIComponent(new URLSearchParams(tool))
  document.cookie = `${cookie}=${value}; max-age=${COOKIE_SECONDS}; path=${location.pathname}; samesite=lax`
}

function followAddress(model) {
  let timer = null
  let written = -Infinity
  let stepsTaken = model.moves.steps
  function write() {
    clearTimeout(timer)
    ;[timer, written] = [null, performance.now()]
    const how = model.moves.steps > stepsTaken ? "pushState" : "replaceState"
    stepsTaken = model.moves.steps
    if (model.query != null) history[how](null, "", (model.query ? `?${model.query}` : location.pathname) + location.hash)
    rememberTool(model.esm_constants.remembered)
  }
  model.on("query", () => {
    timer ??= setTimeout(write, Math.max(AFTER_PAINT_MS, written + ADDRESS_GAP_MS - performance.now()))
  })
  // At once, or a reload just now would open the game before. The query comes in the same update.
  model.on("moves", () => queueMicrotask(write))
  // The player may be on the way to the address bar, or to another app.
  addEventListener("blur", () => timer && write())
  addEventListener("popstate", () => wordtools.send(model, "returned", location.search.slice(1)))
  write()
}
