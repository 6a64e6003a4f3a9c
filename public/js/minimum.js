// This is inlined in the page. It marks a browser that is too old, so it uses no recent syntax.

try {
  // Together these need Safari 16.4, Chrome 111 or Firefox 121.
  new RegExp("(?<=a)");
  if (!CSS.supports("color: color-mix(in srgb, red, red)") || !CSS.supports("selector(:has(a))")) {
    throw new Error();
  }
  // eslint-disable-next-line no-unused-vars -- a catch without a name is recent syntax
} catch (_) {
  document.documentElement.setAttribute("data-too-old", "");
}
