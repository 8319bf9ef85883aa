// Uploads that the browser keeps, so that a reload can send them again. The address has the key.

const KEPT = { database: "wordtools.uploads", version: 1, store: "uploads", most: 5 }

/** `crypto.randomUUID` is missing on a page served without HTTPS. */
function newKey() {
  return [...crypto.getRandomValues(new Uint8Array(6))].map((byte) => byte.toString(16).padStart(2, "0")).join("")
}

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error)
  })
}

/** Gives nothing where storage is blocked or full: the page then asks for the files again. */
async function withKept(use) {
  try {
    const opening = indexedDB.open(KEPT.database, KEPT.version)
    opening.onupgradeneeded = () => opening.result.createObjectStore(KEPT.store, { keyPath: "key" })
    const database = await outcome(opening)
    const store = database.transaction(KEPT.store, "readwrite").objectStore(KEPT.store)
    database.close() // once the transaction ends
    return await use(store)
  } catch {
    return null
  }
}

async function keepFiles(key, chosen) {
  // A chosen file only points at the disk, where it may be moved or changed.
  const copies = chosen.map(async (file) => new File([await file.arrayBuffer()], file.name))
  const files = await Promise.all(copies).catch(() => [])
  await withKept(async (store) => {
    const others = (await outcome(store.getAll())).filter((upload) => upload.key !== key)
    for (const stale of others.sort((a, b) => b.used - a.used).slice(KEPT.most - 1)) store.delete(stale.key)
    await outcome(store.put({ key, files, used: Date.now() }))
  })
}

async function keptFiles(key) {
  return (await withKept((store) => outcome(store.get(key))))?.files ?? []
}
