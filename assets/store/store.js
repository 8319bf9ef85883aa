// The browser's half of wordtools/state/store.py. It knows keys, stamps and texts, and no game.

const DATABASE = "wordtools"
const UNSAVED = "wordtools.unsaved"
const MESSAGE_CHARACTERS = 1_000_000
const LARGEST_RECORD = 1_000_000
const ORPHAN_MS = 24 * 3600 * 1000
const CANNOT_SAVE = "This browser will not save your games: it is full, or its storage is off. Download a backup before you leave."

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error)
  })
}

/** Runs `use(records, files)` in one transaction at a time, and gives its result once that is saved. */
function transactions() {
  let opening = null
  let last = Promise.resolve()
  function open() {
    const request = indexedDB.open(DATABASE, 1)
    request.onupgradeneeded = () => ["records", "files"].map((name) => request.result.createObjectStore(name, { keyPath: "key" }))
    return outcome(request)
  }
  async function run(use) {
    const database = await (opening ??= open())
    database.onversionchange = () => database.close()
    const transaction = database.transaction(["records", "files"], "readwrite")
    const done = new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }))
    return (await Promise.all([use(transaction.objectStore("records"), transaction.objectStore("files")), done]))[0]
  }
  return (use) => {
    const result = last.then(() => run(use))
    last = result.catch(() => (opening = null)) // Safari drops the connection of a page in the background
    return result
  }
}

/** Writes that are under way or have failed. The tab's own storage is instant, so it outlives a reload. */
function unsavedWrites() {
  let writes = {}
  try {
    writes = { ...JSON.parse(sessionStorage.getItem(UNSAVED)) }
  } catch {
    // Storage is blocked.
  }
  function set(key, write) {
    if (write) writes[key] = write
    else delete writes[key]
    try {
      sessionStorage.setItem(UNSAVED, JSON.stringify(writes))
    } catch {
      // They are still at hand for a backup.
    }
  }
  return { writes, set }
}

const isDeletion = (text) => !text || text.endsWith('"document":null}')
// One character past the limit is enough for the server to refuse it.
const asReport = (key, record) => ({ key, stamp: String(record?.stamp ?? ""), text: String(record?.text ?? "").slice(0, LARGEST_RECORD + 1) })

/** Takes a write if the record is still one that it follows. Gives whatever is there afterwards. */
async function compareAndSet(records, files, { key, after, stamp, text }) {
  const held = asReport(key, await outcome(records.get(key)))
  // A removed record has no stamp left to compare.
  if (held.stamp && !after.includes(held.stamp)) return held
  if (text) records.put({ key, stamp, text })
  else records.delete(key)
  if (isDeletion(text)) files.delete(key)
  return { key, stamp }
}

function browserStore(model, showNotice) {
  const transact = transactions()
  const unsaved = unsavedWrites()
  const otherTabs = new BroadcastChannel(DATABASE)
  const tell = (report) => wordtools.send(model, "stored", report)
  let hasFailed = false

  /** `items` are pairs of a key and a text. A message has a limit, so they go in batches. */
  function tellInBatches(items, asMessage) {
    let [batch, size] = [[], 0]
    for (const item of items) {
      batch.push(item)
      if ((size += item[1].length) < MESSAGE_CHARACTERS) continue
      tell(asMessage(batch))
      ;[batch, size] = [[], 0]
    }
    if (batch.length) tell(asMessage(batch))
  }

  function fail() {
    if (!hasFailed) showNotice(CANNOT_SAVE, { lasting: true, action: ["Download", () => saveBackup(store)] })
    hasFailed = true
  }

  async function write({ key, after, stamp, text }) {
    const earlier = unsaved.writes[key]?.after ?? []
    unsaved.set(key, { key, after: [...earlier.slice(-9), after], stamp, text })
    try {
      const held = await transact((...stores) => {
        if (hasFailed && !text) throw new Error("Its copy may not have been set aside.")
        return compareAndSet(...stores, { key, after: [after], stamp, text })
      })
      const taken = held.stamp === stamp
      if (unsaved.writes[key]?.stamp === stamp && (taken || !hasFailed)) unsaved.set(key, null)
      if (taken) otherTabs.postMessage(key)
      tell({ stored: [{ ...held, answers: stamp }] })
    } catch {
      fail()
      tell({ stored: [{ key, answers: stamp, failed: true }] })
    }
  }

  async function readAll(records, files) {
    for (const left of Object.values(unsaved.writes)) {
      if ((await compareAndSet(records, files, left)).stamp === left.stamp) otherTabs.postMessage(left.key)
    }
    const all = await outcome(records.getAll())
    const kept = new Set(all.map(({ key }) => key))
    for (const { key, added } of await outcome(files.getAll())) {
      if (!kept.has(key) && Date.now() - added > ORPHAN_MS) files.delete(key) // a list that was refused
    }
    return all
  }

  async function start() {
    const left = Object.values(unsaved.writes)
    const [all, old] = await Promise.all([transact(readAll).catch(() => []), oldItems()])
    const records = all.filter(({ key }) => !key.startsWith("damaged/")).map((record) => asReport(record.key, record))
    tellInBatches(records.map((record) => [record, record.text]), (batch) => ({ stored: batch.map(([record]) => record) }))
    const unfinished = left.filter(({ stamp, text }) => text && !all.some((record) => record.stamp === stamp))
    for (const { key } of left) unsaved.set(key, null)
    const minutes_from_utc = 0 - new Date().getTimezoneOffset()
    tell({ unfinished: Object.fromEntries(unfinished.map(({ key, text }) => [key, text])), old, minutes_from_utc, ready: true })
    otherTabs.onmessage = async ({ data: key }) => {
      tell({ stored: [asReport(key, await transact((records) => outcome(records.get(key))))] })
    }
  }

  const store = {
    /** Keep files with the document that has this key. They go when it is deleted. */
    async attach(key, chosen) {
      // A chosen file only points at the disk, where it may be moved or changed. Safari's private mode refuses Blobs.
      const copies = await Promise.all(chosen.map(async (file) => ({ name: file.name, bytes: await file.arrayBuffer() })))
      return transact((_, files) => outcome(files.put({ key, files: copies, added: Date.now() }))).catch(fail)
    },
    async attached(key) {
      const old = await oldFiles(key) // first, as they may be moved meanwhile
      if (old) return old
      const kept = await transact((_, files) => outcome(files.get(key))).catch(() => null)
      return (kept?.files ?? []).map(({ name, bytes }) => new File([bytes], name))
    },
    async everything() {
      const records = await transact((all) => outcome(all.getAll())).catch(() => [])
      const texts = [...records, ...Object.values(unsaved.writes)].map(({ key, text }) => [key, text])
      return Object.entries(Object.fromEntries(texts)).filter(([, text]) => !isDeletion(text))
    },
    restore: (texts) => tellInBatches(texts, (batch) => ({ restored: Object.fromEntries(batch) })),
    /** Old items go only once all that was made of them is saved. */
    async moved(keys) {
      await moveOldFiles(keys, store)
      await transact(() => null).catch(fail)
      if (!hasFailed) await removeOldItems(keys)
    },
    write,
    start,
  }
  model.on("remove", () => otherTabs.close())
  return store
}
