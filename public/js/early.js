// This is inlined in the page, and runs before its first paint.

{
  const page = document.documentElement;
  try {
    const preferences = localStorage.getItem("understudy:preferences")?.split(" ") ?? [];
    page.dataset.theme = preferences.find((word) => word === "dark" || word === "light") ?? "";
    // The welcome's buttons would only flash past.
    page.toggleAttribute("data-returning", "understudy:last" in localStorage || location.hash.length > 2);
  } catch {
    // Storage is blocked. The app says so.
  }

  // A tap on the welcome waits for the wasm. `src/play/welcome.rs` takes it from here.
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-loading] :is(button, a)");
    if (!button) return;
    document.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    button.setAttribute("aria-busy", "true");
  });
}
