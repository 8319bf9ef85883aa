// One file with all that the browser keeps: each record's text, and the files of kept word lists.

/* global asBase64 */

const BACKUP = { format: "wordtools-backup", version: 1 }
const BACKUP_MEGABYTES = 500

async function saveBackup(store) {
  const records = await store.everything()
  const files = {}
  for (const [key] of records) {
    for (const file of await store.attached(key)) (files[key] ??= []).push({ name: file.name, base64: await asBase64(file) })
  }
  const text = JSON.stringify({ ...BACKUP, records: Object.fromEntries(records), files })
  wordtools.save(`wordtools-backup-${new Date().toISOString().slice(0, 10)}.json`, new Blob([text]))
}

/** Throws an error that says what is wrong with the file, before anything is changed. */
async function readBackup(file) {
  if (file.size > BACKUP_MEGABYTES * 1e6) throw new Error(`it is over the limit of ${BACKUP_MEGABYTES} MB`)
  const backup = await new Response(file).json().catch(() => null)
  if (backup?.format !== BACKUP.format) throw new Error("it is not a whole wordtools backup")
  if (backup.version > BACKUP.version) throw new Error("a later wordtools saved it")
  try {
    const asFile = ({ name, base64 }) => new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name)
    const files = Object.entries(backup.files).map(([key, each]) => [key, each.map(asFile)])
    return { files, records: Object.entries(backup.records).map(([key, text]) => [key, text.slice(0, LARGEST_RECORD + 1)]) }
  } catch {
    throw new Error("part of it is damaged")
  }
}

function chooseBackup(store, showNotice) {
  const input = wordtools.element("input", { type: "file", accept: ".json,application/json" })
  input.onchange = async () => {
    const [file] = input.files
    try {
      const { files, records } = await readBackup(file)
      for (const [key, each] of files) await store.attach(key, each)
      store.restore(records)
      showNotice("The backup is restored, beside what was here already.")
    } catch (error) {
      showNotice(`${file.name} cannot be restored: ${error.message}.`)
    }
  }
  input.click()
}
