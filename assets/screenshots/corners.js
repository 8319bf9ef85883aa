// A photo with four rings to drag to the board's corners. Its button sends the event `CORNERS_SET`.

const CORNERS_SET = "wordtools-corners"
const KEY_STEP = 0.005
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }

class BoardCorners extends HTMLElement {
  connectedCallback() {
    const photo = this.querySelector("img")
    const rings = [...this.querySelectorAll(".corner")]
    const corners = rings.map(({ dataset }) => [Number(dataset.x), Number(dataset.y)])

    const move = (index, to) => {
      corners[index] = to.map((share) => Math.min(Math.max(share, -0.03), 1.03))
      rings[index].style.left = `${100 * corners[index][0]}%`
      rings[index].style.top = `${100 * corners[index][1]}%`
      this.querySelector("polygon").setAttribute("points", corners.join(" "))
    }

    rings.forEach((ring, index) => {
      move(index, corners[index])
      // The ring follows the finger's motion, not its place, so that it need not hide under it.
      ring.onpointerdown = (start) => {
        const [[x, y], { width, height }] = [corners[index], photo.getBoundingClientRect()]
        ring.setPointerCapture(start.pointerId)
        ring.onpointermove = (now) => move(index, [x + (now.clientX - start.clientX) / width, y + (now.clientY - start.clientY) / height])
      }
      ring.onlostpointercapture = () => (ring.onpointermove = null)
      ring.onkeydown = (event) => {
        if (!ARROWS[event.key]) return
        event.preventDefault()
        event.stopPropagation()
        const step = KEY_STEP * (event.shiftKey ? 10 : 1)
        move(index, corners[index].map((share, axis) => share + step * ARROWS[event.key][axis]))
      }
    })
    this.querySelector(".primary").onclick = () =>
      dispatchEvent(new CustomEvent(CORNERS_SET, { detail: { address: photo.src, corners } }))
  }
}

if (!customElements.get("board-corners")) customElements.define("board-corners", BoardCorners)
