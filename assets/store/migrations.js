// Finds what earlier releases left in the browser, for wordtools/migrations/ to read.

const OLD_KEYS = /^wordtools\.(?!(theme|screen|unsaved|unsent)$)/
const OLD_UPLOADS = "wordtools.uploads"

function oldAreas() {
  try {
    return [localStorage, sessionStorage]
  } catch {
    return [] // storage is blocked
  }
}

async function withOldUploads(use) {
  try {
    const request = indexedDB.open(OLD_UPLOADS)
    request.onupgradeneeded = (event) => event.target.transaction.abort() // there are none
    request.addEventListener("error", (event) => event.preventDefault())
    const database = await outcome(request)
    const uploads = database.transaction("uploads", "readwrite").objectStore("uploads")
    database.close() // once the transaction ends
    return await outcome(use(uploads))
  } catch {
    return []
  }
}

/** Texts by key. An upload is described under `wordtools.uploads.KEY`, and its files stay here. */
async function oldItems() {
  const items = oldAreas().flatMap(Object.entries).filter(([key]) => OLD_KEYS.test(key))
  for (const { key, files, used } of await withOldUploads((uploads) => uploads.getAll())) {
    items.push([`${OLD_UPLOADS}.${key}`, JSON.stringify({ key, used, files: files.map((file) => file.name) })])
  }
  return Object.fromEntries(items)
}

/** An old upload's files go with the document `upload/KEY`. */
async function oldFiles(key) {
  return key.startsWith("upload/") && (await withOldUploads((uploads) => uploads.get(key.split("/")[1])))?.files
}

async function moveOldFiles(keys, store) {
  for (const { key, files } of await withOldUploads((uploads) => uploads.getAll())) {
    if (keys.includes(`${OLD_UPLOADS}.${key}`)) await store.attach(`upload/${key}`, files)
  }
}

async function removeOldItems(keys) {
  for (const key of keys) {
    for (const area of oldAreas()) area.removeItem(key)
    if (key.startsWith(OLD_UPLOADS)) await withOldUploads((uploads) => uploads.delete(key.slice(OLD_UPLOADS.length + 1)))
  }
}
