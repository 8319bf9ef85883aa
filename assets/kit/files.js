/** The files in a dropped file or folder. */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject))
    return [new File([file], entry.fullPath.slice(1))]
  }
  const reader = entry.createReader()
  const files = []
  for (let batch; (batch = await new Promise((resolve) => reader.readEntries(resolve))).length; ) {
    for (const child of batch) if (!child.name.startsWith(".")) files.push(...(await filesIn(child)))
  }
  return files
}

function refusal(model, files, size) {
  const most = model.multiple ? model.esm_constants.max_files : 1
  if (files.length > most) return `That is ${files.length} files; the most is ${most}.`
  if (size <= model.max_megabytes * 1e6) return ""
  const what = files.length === 1 ? `${files[0].name} is` : "These files are"
  return `${what} ${(size / 1e6).toFixed(1)} MB; the limit is ${model.max_megabytes} MB.`
}

export function render({ model, el }) {
  const { element, send } = wordtools
  const input = element("input", { type: "file", accept: model.accept || null, multiple: model.multiple })
  const hint = element("span", { class: "muted" }, model.hint)
  const title = element("strong", {}, model.label, element("span", { class: "mouse-only" }, ", or drop here"))
  const zone = element("label", { class: "drop" }, input, title, hint)
  const bar = element("progress", { hidden: true, "aria-label": "Uploading" })
  const problem = element("p", { class: "note note-error", role: "alert", hidden: true })
  const sendFile = fileSender(model, (bytes) => (bar.value += bytes))
  let sent = []

  function complain(text) {
    problem.textContent = text
    problem.hidden = !text
  }

  /** Files that belong together may be chosen one after the other. */
  function withOtherHalf(files) {
    const halves = (some) => model.halves.filter((end) => some.some((file) => file.name.toLowerCase().endsWith(end)))
    const [old, added] = [halves(sent), halves(files)]
    const stem = (file) => file.name.replace(/( ?\(\d+\))?\.\w+$/, "")
    const completes = files.length === 1 && old.length === 1 && added.length === 1 && old[0] !== added[0]
    return completes && sent.some((file) => stem(file) === stem(files[0])) ? [...sent, ...files] : files
  }

  /** Whether the files were sent. Only kept ones have a key. */
  async function upload(files, key = "") {
    if (!files.length || !bar.hidden) return false
    const size = files.reduce((sum, file) => sum + file.size, 0)
    complain(refusal(model, files, size))
    if (!problem.hidden) return false
    Object.assign(bar, { hidden: false, max: size || 1, value: 0 })
    send(model, "begin")
    let file
    try {
      for (file of files) await sendFile(file)
      sent = files
      send(model, "end", key)
    } catch (error) {
      complain(`${file.name} was not loaded. ${error.message}`)
    }
    bar.hidden = true
    return problem.hidden
  }

  async function recall(key) {
    model.recall = ""
    const files = (await wordtools.store?.attached(`upload/${key}`)) ?? []
    if (!(await upload(files, key))) send(model, "missing")
  }

  async function keep(key) {
    await wordtools.store?.attach(`upload/${key}`, sent).catch(() => null) // a file may have gone
    send(model, "kept")
  }

  input.addEventListener("change", async () => {
    await upload(withOtherHalf([...input.files]))
    input.value = ""
  })
  zone.addEventListener("dragover", (event) => {
    event.preventDefault()
    zone.classList.add("over")
  })
  zone.addEventListener("dragleave", () => zone.classList.remove("over"))
  zone.addEventListener("drop", async (event) => {
    event.preventDefault()
    zone.classList.remove("over")
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean)
    const files = entries.length ? (await Promise.all(entries.map(filesIn))).flat() : [...event.dataTransfer.files]
    upload(withOtherHalf(files))
  })
  wordtools.start(model, el, { keep })
  el.append(zone, bar, problem)
  model.on("recall", () => model.recall && recall(model.recall))
  if (model.recall) recall(model.recall)
}
