/** `work`, put off by `schedule` and done once, however often it is asked for meanwhile. */
function gathered(work, schedule) {
  let isDue = false
  return () => {
    if (isDue) return
    isDue = true
    schedule(() => {
      isDue = false
      work()
    })
  }
}

/** Bokeh lays out the whole page, every chart included, for each part that is shown, hidden or resized. */
function layOutOnce(view) {
  const [update, compute] = [view.update_layout.bind(view), view.compute_layout.bind(view)]
  view.invalidate_layout = gathered(() => {
    update()
    compute()
  }, queueMicrotask)
  // Each resize is reported in a callback of its own, so a microtask would gather nothing.
  view.compute_layout = gathered(compute, setTimeout)
}
