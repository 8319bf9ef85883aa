// The page that opens with no server: it shows the last screen, and goes on once the server answers.

const SHELL_RETRY_MS = 2000

async function goOnWhenServed() {
  const screen = lastScreen.read()
  const isLaunch = location.pathname.endsWith("/shell")
  if (screen && (isLaunch || screen.address === location.href)) lastScreen.show(screen)
  while (!(await fetch("liveness", { cache: "no-store" }).then(({ ok }) => ok, () => false))) {
    document.querySelector(".no-server").hidden = false
    await new Promise((resolve) => setTimeout(resolve, SHELL_RETRY_MS * (1 + Math.random())))
  }
  if (isLaunch) location.replace(screen?.address ?? "./")
  else location.reload()
}

goOnWhenServed()
