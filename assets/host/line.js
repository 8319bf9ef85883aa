// The browser's end of wordtools/ui/host/line.py. Bokeh takes a Line for its websocket.

const RealSocket = WebSocket
const LINE_ENDED = 4000
const CONFIRM_AFTER_MS = 1000
const PROBE_MS = 1500
const LONGEST_WAIT_MS = 8000
const HEADER = /^\{"msgid"/
const REPLY_HEADER = /^\{"msgid".{0,120}"reqid"/

/** Sends the event `wordtools-line` to the window as its `state` changes: up, down or ended. */
class Line {
  state = "up"
  /** Bokeh's messages that were sent, and how many of them the server has answered. */
  asked = 0
  answered = 0
  #socket
  #address
  #protocols
  #unconfirmed = []
  #sent = 0
  #got = 0
  #failures = 0
  #timer
  #isConfirming = false
  /** Under `panel serve` the other end knows no lines, and takes only Bokeh's frames. */
  #isUnderstood = false

  constructor(address, protocols) {
    const key = [...crypto.getRandomValues(new Uint32Array(4))].join("-")
    this.#address = Object.assign(new URL(address), { search: `line=${key}` })
    this.#protocols = protocols
    this.#connect("")
    for (const type of ["visibilitychange", "online", "pageshow"]) addEventListener(type, () => this.#check())
    globalThis.wordtoolsLine = this
  }

  send(frame) {
    this.#unconfirmed.push(frame)
    this.#sent++
    if (HEADER.test(frame)) this.asked++
    if (this.#isOpen) this.#socket.send(frame)
  }

  close() {
    this.#socket.close(LINE_ENDED)
  }

  #connect(query) {
    this.#letGo()
    const socket = (this.#socket = new RealSocket(this.#address + query, this.#protocols))
    socket.binaryType = "arraybuffer"
    socket.onopen = () => query || this.onopen()
    socket.onmessage = (event) => this.#hear(event)
    socket.onclose = ({ code }) => (code === LINE_ENDED ? this.#become("ended") : this.#retry())
  }

  #letGo() {
    clearTimeout(this.#timer)
    if (!this.#socket) return
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null })
    this.#socket.close()
  }

  #hear(event) {
    const text = typeof event.data === "string" ? event.data : ""
    clearTimeout(this.#timer)
    if (text.startsWith("got ")) return this.#resume(Number(text.slice(4)))
    if (this.state === "down") return this.#become("ended") // a server that has no lines has begun afresh
    this.#got++
    if (REPLY_HEADER.test(text) && ++this.answered === this.asked) this.#unconfirmed = []
    if (!this.#isConfirming) setTimeout(() => this.#confirm(), CONFIRM_AFTER_MS)
    this.#isConfirming = true
    this.onmessage(event)
  }

  #confirm() {
    this.#isConfirming = false
    if (this.#isOpen && this.#isUnderstood) this.#socket.send(`got ${this.#got}`)
  }

  get #isOpen() {
    return this.state === "up" && this.#socket.readyState === RealSocket.OPEN
  }

  #resume(framesThere) {
    this.#isUnderstood = true
    if (this.state !== "down") return
    for (const frame of this.#unconfirmed.slice(this.#unconfirmed.length - (this.#sent - framesThere))) this.#socket.send(frame)
    this.#failures = 0
    this.#become("up")
    this.#confirm()
  }

  /** The first try is at once. Later waits vary, so that a whole class does not return in the same instant. */
  #retry() {
    this.#letGo()
    this.#become("down")
    const wait = this.#failures++ && Math.min(250 * 1.5 ** this.#failures, LONGEST_WAIT_MS) * (0.5 + Math.random())
    this.#timer = setTimeout(() => this.#connect(`&got=${this.#got}`), wait)
  }

  /** A page that was asleep may hold a socket that only looks open. */
  #check() {
    if (document.hidden || this.state === "ended" || !this.#got) return
    if (this.#isOpen && !this.#isUnderstood) return
    if (this.#isOpen) this.#socket.send("there?")
    clearTimeout(this.#timer)
    this.#failures = 0
    this.#timer = setTimeout(() => this.#retry(), this.#isOpen ? PROBE_MS : 0)
  }

  #become(state) {
    if (state === "ended") this.#letGo()
    if (state === this.state) return
    this.state = state
    dispatchEvent(new Event("wordtools-line"))
  }
}

globalThis.WebSocket = Line
