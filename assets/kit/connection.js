// What the page does when its line to the server is down (assets/host/line.js), and when it ends.
// A new session needs a reload. The address and the store hold what the server had; the rest of
// what the player did waits in this tab, and is done again on the new page.

/* global Bokeh, wordtoolsLine, wordtoolsStart */

const UNSENT = "wordtools.unsent"
const NO_SERVER = "wordtools cannot reach its server. What you type or choose waits here until it is back."
const SAY_AFTER_MS = 2000
const HANDS_OFF_MS = 800
const SETTLE_MS = 1500
const PATIENCE_MS = 8000
const TRANSFER_ACTIONS = ["sending", "begin", "file", "piece", "end", "failed"]

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds))

/** The first truthy result of `find`, or nothing once the time is up. */
async function eventually(find, patience = PATIENCE_MS) {
  for (const end = performance.now() + patience; !find() && performance.now() < end; ) await pause(20)
  return find()
}

function* everyElement(root = document) {
  for (const node of root.querySelectorAll("*")) {
    yield node
    if (node.shadowRoot) yield* everyElement(node.shadowRoot)
  }
}

const isShown = (node) => node.getClientRects().length > 0
const shownElements = (selector) => [...everyElement()].filter((node) => node.matches(selector) && isShown(node))
const fileInputs = () => shownElements("input[type=file]")
const nameOf = (control) => control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent

function focusedElement() {
  let focused = document.activeElement
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement
  return focused
}

/** Bokeh's views on the screen, under names that the same page has in any session. */
function namedViews() {
  const named = new Map()
  const counts = {}
  for (const view of Bokeh.index.all_views()) {
    const { class_name, type, data, title, label, labels } = view.model
    if (!(view.el instanceof HTMLElement && isShown(view.el)) || class_name === "Frame") continue
    const kind = `${class_name ?? type} ${data?.label ?? title ?? label ?? labels ?? ""}`
    named.set(`${kind} ${(counts[kind] = (counts[kind] ?? 0) + 1)}`, view)
  }
  return named
}

/** Gives a function that lists the changes and actions which the server has not answered. */
function unansweredInput(page) {
  let events = []
  const unanswered = () => events.filter(({ number }) => number > wordtoolsLine.answered)
  page.on_change((event) => {
    if (event.sync) events = [...unanswered(), { event, number: wordtoolsLine.asked }]
  })
  return () => {
    const views = [...namedViews()]
    return unanswered().flatMap(({ event: { model, attr, value, msg_data: sent } }) => {
      const source = model ?? sent?.origin
      const [name] = views.find(([, view]) => source && [view.model, view.model.data].includes(source)) ?? []
      if (!name || TRANSFER_ACTIONS.includes(sent?.data?.action)) return []
      if (model) return { name, attr, value }
      return sent.event_name === "button_click" ? { name } : sent.data ? { name, message: sent.data } : []
    })
  }
}

async function doAgain({ name, attr, value, message }) {
  const view = await eventually(() => namedViews().get(name), SETTLE_MS)
  if (attr) (view?.model.data ?? view?.model)?.setv({ [attr]: value })
  else if (message) view?.model_proxy.send_msg(message)
  else view?.shadow_el.querySelector("button").click()
}

/** As if the player had chosen these files with the input that has this name. */
async function chooseFiles(name, files) {
  const input = await eventually(() => fileInputs().find((each) => nameOf(each) === name))
  const transfer = new DataTransfer()
  for (const file of files) transfer.items.add(file)
  if (input) Object.assign(input, { files: transfer.files }).dispatchEvent(new Event("change"))
}

/** Follows the player's hands: when they last moved, and files that are being chosen or sent. */
function watchHands(page) {
  const hands = { moved: 0, isChoosing: false, files: null }
  const listen = (types, handler) => types.forEach((type) => addEventListener(type, (event) => handler(event, event.composedPath()), true))
  listen(["keydown", "pointerdown", "input"], (_, [source]) => {
    Object.assign(hands, { moved: performance.now(), isChoosing: false })
    if (source.files?.length) hands.files = { name: nameOf(source), files: [...source.files] }
  })
  listen(["click"], (_, [source]) => {
    hands.isChoosing = source.type === "file"
    source.addEventListener("cancel", () => (hands.isChoosing = false), { once: true })
  })
  listen(["paste", "drop"], (event, [source]) => {
    const files = [...(event.clipboardData ?? event.dataTransfer).files]
    const isPicture = files[0]?.type.startsWith("image/")
    if (isPicture || (files.length && source.type === "file")) hands.files = { name: isPicture ? PICTURE_INPUT : nameOf(source), files }
  })
  page.on_change(({ msg_data: sent }) => {
    if (sent?.data?.action === "end" && wordtoolsLine.state === "up") hands.files = null
  })
  return hands
}

async function reloadWith(unanswered, hands) {
  // A reload would lose the file that an open picker is about to give, or the key about to be pressed.
  while (hands.isChoosing || performance.now() - hands.moved < HANDS_OFF_MS) await pause(100)
  const files = hands.files && { name: hands.files.name, key: `unsent/${Date.now()}` }
  if (files) await wordtools.store.attach(files.key, hands.files.files)
  const folds = shownElements("button[aria-expanded=true]").map(nameOf)
  const typed = [...namedViews()].flatMap(([name, view]) => {
    const value = wordtools.drafts.get(view.model.data)?.get()
    return value ? [[name, value]] : []
  })
  try {
    sessionStorage.setItem(UNSENT, JSON.stringify({ folds, input: unanswered(), typed, files }))
  } catch {
    // Storage is blocked.
  }
  location.reload()
}

function takeUnsent() {
  try {
    const unsent = JSON.parse(sessionStorage.getItem(UNSENT))
    sessionStorage.removeItem(UNSENT)
    return unsent
  } catch {
    return null
  }
}

/** For when the server has laid out the page with the store's games. */
async function catchUp(page) {
  const { folds = [], input = [], typed = [], files } = takeUnsent() ?? {}
  const isQuiet = () => page.is_idle && wordtoolsLine.answered === wordtoolsLine.asked
  await eventually(isQuiet)
  for (const name of folds) {
    const fold = await eventually(() => shownElements("button[aria-expanded]").find((each) => nameOf(each) === name), SETTLE_MS)
    if (fold?.getAttribute("aria-expanded") === "false") fold.click()
  }
  for (const each of input) await doAgain(each)
  await eventually(isQuiet)
  for (const [name, value] of typed) (await eventually(() => wordtools.drafts.get(namedViews().get(name)?.model.data), SETTLE_MS))?.set(value)
  const still = document.querySelector(".still")
  if (still) await eventually(() => document.querySelector("main").offsetHeight >= still.offsetHeight - 1, SETTLE_MS / 3)
  wordtoolsStart.uncover()
  const keys = wordtoolsStart.takeEarlyKeys()
  if (keys && (await eventually(() => focusedElement()?.localName === "input", SETTLE_MS))) document.execCommand("insertText", false, keys)
  if (files) await chooseFiles(files.name, await wordtools.store.attached(files.key))
  await takeSharedPictures()
}

function watchConnection(page, showNotice) {
  const [unanswered, hands] = [unansweredInput(page), watchHands(page)]
  let notice = null
  let timer = null
  addEventListener("wordtools-line", () => {
    clearTimeout(timer)
    notice?.remove()
    if (wordtoolsLine.state === "ended") reloadWith(unanswered, hands)
    if (wordtoolsLine.state === "down") timer = setTimeout(() => (notice = showNotice(NO_SERVER, { lasting: true })), SAY_AFTER_MS)
  })
}
