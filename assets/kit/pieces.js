const PIECE_BYTES = 96 * 1024

function asBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result.slice(reader.result.indexOf(",") + 1))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
}

/** A function that sends a file to a `FileDrop` piece by piece, and throws if it is refused. */
function fileSender(model, onSent) {
  let pieceTaken = null
  model.on("msg:custom", ({ action, value }) => action === "taken" && pieceTaken?.(value))
  return async (file) => {
    wordtools.send(model, "file", file.name)
    for (let at = 0; at < file.size; at += PIECE_BYTES) {
      const piece = file.slice(at, at + PIECE_BYTES)
      wordtools.send(model, "piece", await asBase64(piece))
      const refused = await new Promise((resolve) => (pieceTaken = resolve))
      if (refused) throw new Error(refused)
      onSent(piece.size)
    }
  }
}
