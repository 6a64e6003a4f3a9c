// Runs first in the page. A script taps faster than any thumb, so each click is dated a second after
// the last. A test of double taps sets `window.tapGap` to what it wants between them.

{
  const times = new WeakMap();
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let last = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    configurable: true,
    get() {
      if (this.type === "mousedown") return last + (window.tapGap ?? 1000);
      if (this.type !== "click") return get.call(this);
      if (!times.has(this)) times.set(this, (last += window.tapGap ?? 1000));
      return times.get(this);
    },
  });
}
